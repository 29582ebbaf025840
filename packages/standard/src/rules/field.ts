import { type Effect, Place, THE_RULES } from '../define/effect.ts'
import { tell } from '../hooks/dispatch.ts'
import type { Cause } from '../hooks/hooks.ts'
import { At, type Moment } from '../hooks/moments.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Field } from '../state/field.ts'
import type { Fighter } from '../state/fighter.ts'
import type { ConditionState } from '../state/holder.ts'
import { begin, beginAgain, checkPlace, endCondition } from './conditions.ts'

type ForEach = 'update' | 'weatherTurn' | 'weatherChange' | 'terrainChange' | 'fieldChange'

/** Runs a moment for each Pokémon on the field, the faster first. */
export function tellEach(battle: StandardBattle, moment: Moment<ForEach>, cause?: Cause): void {
  const near = battle.near.out
  const far = battle.far.out
  if (!near.hears(moment) && !far.hears(moment)) return
  const first = near.rankingPace > far.rankingPace ? near : far
  const second = first === near ? far : near
  if (first.isOut) tell(moment, first, undefined, cause)
  if (second.isOut) tell(moment, second, undefined, cause)
}

/** Lets every effect react to how things stand. */
export function update(battle: StandardBattle): void {
  tellEach(battle, At.update)
}

/** The weather, whether or not it has an effect now. */
export function weatherOf(field: Field): ConditionState | undefined {
  return field.conditions.find(({ effect }) => effect.isWeather)
}

function announce(battle: StandardBattle, effect: Effect): void {
  if (effect.isWeather) tellEach(battle, At.weatherChange, battle.cause)
  else tellEach(battle, effect.isTerrain ? At.terrainChange : At.fieldChange)
}

export function addToField(field: Field, name: string, source: Fighter): boolean {
  const { battle } = field
  const effect = battle.catalogue.condition(name)
  checkPlace(effect, effect.place === Place.field, 'the field')
  battle.countWork()
  const state = field.find(effect.name)
  if (state) return beginAgain(source, state)
  const isOneOfAKind = effect.isWeather || effect.isTerrain
  const rival = isOneOfAKind
    ? field.conditions.find((one) => one.effect.details.on === effect.details.on)
    : undefined
  if (rival?.effect.details.strong && !effect.details.strong) return false
  if (rival) {
    battle.log?.add({ type: 'ended', condition: rival.effect.name }, THE_RULES)
    field.detach(rival)
  }
  if (!begin(field, source, effect, source)) return false
  announce(battle, effect)
  return true
}

export function removeFromField(field: Field, name: string): boolean {
  const state = field.find(name)
  if (state === undefined) return false
  const { effect } = state
  endCondition(field, state.source, name)
  if (effect.isWeather || effect.isTerrain) announce(field.battle, effect)
  return true
}
