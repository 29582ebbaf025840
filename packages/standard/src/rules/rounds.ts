// The two moments at which all the effects on the field take turns: as Pokémon come out, and at
// the end of a turn. A Pokémon may faint between any two of them.
import { type Effect, Place } from '../define/effect.ts'
import { isInForce, runHook } from '../hooks/dispatch.ts'
import { hearsOwn, reachesOut } from '../hooks/hearing.ts'
import type { AnyHook } from '../hooks/hook.ts'
import { Sorting } from '../hooks/listeners.ts'
import { At } from '../hooks/moments.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import type { Holder } from '../state/holder.ts'
import type { BattleSide } from '../state/side.ts'
import { endCondition } from './conditions.ts'
import { settleFaints } from './fainting.ts'
import { removeFromField, tellEach, update } from './field.ts'

function holderOf(effect: Effect, self: Fighter): Holder {
  if (effect.place === Place.field) return self.battle.field
  return effect.place === Place.pokemon ? self : self.side
}

function isStillThere(effect: Effect, self: Fighter): boolean {
  if (effect.place === Place.ability) return self.ability === effect
  if (effect.place === Place.item) return self.item === effect
  return effect.place === Place.ailment || holderOf(effect, self).has(effect.name)
}

const ENDED = Symbol('ended')

/** Runs for a condition that has turns to count, or is the weather. */
const countDown: AnyHook = (self) => {
  const { battle } = self
  const effect = battle.cause as Effect
  const holder = holderOf(effect, self)
  const state = holder.stateOf(effect.name)
  if (state.turns > 0 && --state.turns === 0) {
    if (holder === battle.field) removeFromField(battle.field, effect.name)
    else if (holder !== self || self.hp > 0) endCondition(holder, self, effect.name)
    return ENDED
  }
  if (effect.isWeather && battle.weather !== '') {
    tellEach(battle, At.weatherTurn)
    update(battle)
  }
  return undefined
}

function runRound(battle: StandardBattle, first: number): void {
  const { listeners } = battle
  for (let at = first; at < listeners.top; at++) {
    const { self, hook } = listeners.stack[at]
    const { effect } = hook
    if (!isStillThere(effect, self)) continue
    const counts = hook === effect.countdown
    if (!counts && (self.fainted || !isInForce(effect, self))) continue
    // Fainting waits after a condition has ended, so Perish Song takes both Pokémon together.
    const hasEnded = runHook(effect, counts ? countDown : hook.run, self) === ENDED
    if (hasEnded ? battle.field.isOver : settleFaints(battle)) break
  }
  listeners.top = first
}

function addEntryHooks(first: number, out: Fighter, isNew: boolean): void {
  const { listeners } = out.battle
  const { hearing } = out
  if (reachesOut(hearing, At.enter)) listeners.addAll(first, out, At.enter.any, Sorting.sharedToo)
  if (isNew && hearsOwn(hearing, At.enter)) {
    listeners.addAll(first, out, At.enter.own, Sorting.sharedToo)
  }
}

/** Hazards, abilities and items, for a Pokémon that has just come out, and any that came with it. */
export function enterRound(newcomer: Fighter, withFoe: boolean): void {
  const { battle } = newcomer
  const near = battle.near.out
  const far = battle.far.out
  const first = battle.listeners.top
  addEntryHooks(first, near, withFoe || near === newcomer)
  addEntryHooks(first, far, withFoe || far === newcomer)
  runRound(battle, first)
}

function addCountdowns(first: number, { conditions, battle }: Holder, self: Fighter): void {
  for (let at = 0; at < conditions.length; at++) {
    const { effect, turns } = conditions[at]
    if (turns === 0 && !effect.isWeather) continue
    battle.listeners.add(first, effect.countdown, self, Sorting.sharedToo)
  }
}

function addEndHooks(first: number, side: BattleSide): void {
  const { out } = side
  addCountdowns(first, side, out)
  addCountdowns(first, out, out)
  if (!out.hears(At.endOfTurn)) return
  out.battle.listeners.addAll(first, out, At.endOfTurn.own, Sorting.sharedToo)
}

/** A condition's turns count down just before its own `endOfTurn`, which does not run at 0. */
export function endOfTurnRound(battle: StandardBattle): void {
  const first = battle.listeners.top
  addCountdowns(first, battle.field, battle.near.out)
  addEndHooks(first, battle.near)
  addEndHooks(first, battle.far)
  runRound(battle, first)
}
