import { type Effect, Place } from '../define/effect.ts'
import { ask, runHook, tell } from '../hooks/dispatch.ts'
import type { AnyHook } from '../hooks/hook.ts'
import { At } from '../hooks/moments.ts'
import type { Fighter } from '../state/fighter.ts'
import type { ConditionState, Holder } from '../state/holder.ts'
import { refresh, refreshFighter } from '../state/refresh.ts'

function report(type: 'began' | 'ended', effect: Effect, self: Fighter): void {
  const { log } = self.battle
  if (log === undefined || effect.details.secret) return
  const condition = effect.name
  if (effect.place === Place.pokemon) log.add({ type, condition, who: self.who })
  else if (effect.place === Place.field) log.add({ type, condition })
  else log.add({ type, condition, side: self.side.index })
}

function refreshAfter(effect: Effect, self: Fighter): void {
  if (effect.place === Place.pokemon) refreshFighter(self)
  else refresh(self.battle)
}

export function checkPlace(effect: Effect, fits: boolean, asked: string): Effect {
  if (fits) return effect
  const belongs = effect.details.on ?? 'pokemon'
  throw new Error(`"${effect.name}" cannot be put on ${asked}: it has "on: '${belongs}'".`)
}

/** `self` is the Pokémon that the condition's own hooks are run for. */
export function begin(holder: Holder, self: Fighter, effect: Effect, source: Fighter): boolean {
  const { battle } = holder
  const { cause } = battle
  const { turns = 0, begin: hook } = effect.life
  const state = holder.attach(effect, source)
  state.turns = typeof turns === 'number' ? turns : turns(source, cause)
  refreshAfter(effect, self)
  if (hook && runHook(effect, hook as AnyHook, self, state, cause) === false) {
    holder.detach(state)
    refreshAfter(effect, self)
    return false
  }
  report('began', effect, self)
  return true
}

export function beginAgain(self: Fighter, state: ConditionState): boolean {
  const { effect } = state
  const { again } = effect.details
  if (!again || runHook(effect, again as AnyHook, self, state) === false) return false
  if (state.at !== 0) report('began', effect, self)
  return true
}

export function addToPokemon(fighter: Fighter, name: string, source: Fighter): boolean {
  const { battle } = fighter
  const { cause } = battle
  const effect = battle.catalogue.condition(name)
  checkPlace(effect, effect.place === Place.pokemon, 'a Pokémon')
  battle.countWork()
  if (fighter.hp === 0 || !fighter.isOut) return false
  const state = fighter.find(effect.name)
  if (state) return beginAgain(fighter, state)
  if (ask(At.blocksCondition, fighter, undefined, effect.name, source, cause)) {
    const isAsked = cause.kind === 'move' && !cause.isAttack
    if (isAsked) battle.log?.addAnswer({ type: 'blocked', who: fighter.who })
    return false
  }
  if (!begin(fighter, fighter, effect, source)) return false
  tell(At.gainedCondition, fighter, undefined, effect.name, source)
  return true
}

/** Starts a condition on a side. */
export function addShared(holder: Holder, self: Fighter, name: string, source: Fighter): boolean {
  const effect = holder.battle.catalogue.condition(name)
  checkPlace(effect, effect.place === Place.side || effect.place === Place.spot, 'a side')
  holder.battle.countWork()
  const state = holder.find(effect.name)
  if (state) return beginAgain(self, state)
  if (!begin(holder, self, effect, source)) return false
  tell(At.sideChange, self, undefined, effect.name)
  return true
}

export function endCondition(holder: Holder, self: Fighter, name: string): boolean {
  const state = holder.find(name)
  if (state === undefined) return false
  const { effect } = state
  if (effect.life.end) runHook(effect, effect.life.end as AnyHook, self, state)
  holder.detach(state)
  refreshAfter(effect, self)
  report('ended', effect, self)
  return true
}

export function dropCondition(fighter: Fighter, name: string): boolean {
  const state = fighter.find(name)
  if (state === undefined) return false
  fighter.detach(state)
  refreshFighter(fighter)
  report('ended', state.effect, fighter)
  return true
}

/** Gives a holder a condition as another has it, with none of its hooks run. */
export function copyCondition(state: ConditionState, to: Holder): void {
  const copy = to.attach(state.effect, state.source)
  copy.turns = state.turns
  copy.value = state.value
  copy.extra = state.extra
}

/** The condition that keeps it to one move, if any. */
export function bindingOf({ conditions }: Fighter): ConditionState | undefined {
  for (let at = 0; at < conditions.length; at++)
    if (conditions[at].effect.binds) return conditions[at]
  return undefined
}
