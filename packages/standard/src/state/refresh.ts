// Works out from the state what the rules read most: which effects are present, and which work.
import { TYPE_NAMES, type TypeName } from '@tallgrass/dex/standard'
import { formById } from '../define/catalogue.ts'
import { type Effect, THE_RULES } from '../define/effect.ts'
import { isInForce, runHook } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { StandardBattle } from './battle.ts'
import type { Fighter } from './fighter.ts'
import { AILMENT_KINDS } from './fighter-state.ts'
import type { ConditionState } from './holder.ts'

const TYPE_BITS = 5
const TYPE_MASK = (1 << TYPE_BITS) - 1
const SINGLE_TYPES = TYPE_NAMES.map((type) => [type])

/** Up to two types and an added one, in one number. With no types, the form's count. */
export function packTypes(types: readonly TypeName[], added?: TypeName): number {
  const [first, second, third] = [types[0], types[1], added].map(
    (type) => TYPE_NAMES.indexOf(type as TypeName) + 1,
  )
  return first | (second << TYPE_BITS) | (third << (2 * TYPE_BITS))
}

function typeIn(packed: number, place: number): TypeName | undefined {
  return TYPE_NAMES[((packed >> (place * TYPE_BITS)) & TYPE_MASK) - 1]
}

/** The types that it has been given or born with, less any that was added. */
export function storedTypes({ packedTypes, form }: Fighter): readonly TypeName[] {
  if ((packedTypes & TYPE_MASK) === 0) return form.types
  return [0, 1].flatMap((place) => typeIn(packedTypes, place) ?? [])
}

export function addedType({ packedTypes }: Fighter): TypeName | undefined {
  return packedTypes === 0 ? undefined : typeIn(packedTypes, 2)
}

function revisedTypes(fighter: Fighter, stored: readonly TypeName[]): readonly TypeName[] {
  const { listeners } = fighter.battle
  const first = listeners.gather(At.types, fighter, undefined)
  let types = stored
  for (let at = first; at < listeners.top; at++) {
    const { effect, hook } = listeners.stack[at]
    const revised = isInForce(effect, fighter) && runHook(effect, hook, fighter, types)
    if (Array.isArray(revised)) types = revised
  }
  listeners.top = first
  return types.length > 0 ? types : SINGLE_TYPES[0]
}

function findTypes(fighter: Fighter): void {
  const added = addedType(fighter)
  let types = storedTypes(fighter)
  if (fighter.isOut && fighter.battle.hears(At.types)) types = revisedTypes(fighter, types)
  if (added !== undefined) types = [...types, added]
  fighter.naturalTypes = types
  const isChanged = fighter.terastallized && fighter.teraType !== 'Stellar'
  fighter.types = isChanged ? SINGLE_TYPES[TYPE_NAMES.indexOf(fighter.teraType)] : types
}

/** Notes that an effect is present, and returns its traits. */
function note(heard: Int32Array, { moments, traits }: Effect): number {
  heard[0] |= moments[0]
  heard[1] |= moments[1]
  heard[2] |= moments[2]
  return traits
}

function noteAll(heard: Int32Array, conditions: readonly ConditionState[]): number {
  let traits = 0
  for (let at = 0; at < conditions.length; at++) traits |= note(heard, conditions[at].effect)
  return traits
}

function findEffects(fighter: Fighter, fieldTraits: number): void {
  const { effects, conditions, battle, ailment, item } = fighter
  const { heard } = battle
  let count = 0
  fighter.traits = fieldTraits | noteAll(heard, fighter.side.conditions)
  if (fighter.isOut) {
    if (ailment !== '') effects[count++] = battle.catalogue.ailments.find(ailment)
    for (let at = 0; at < conditions.length; at++) effects[count++] = conditions[at].effect
    for (let at = 0; at < count; at++) fighter.traits |= note(heard, effects[at])
    effects[count++] = fighter.ability
    note(heard, fighter.ability)
    if (item !== undefined) {
      effects[count++] = item
      note(heard, item)
    }
  }
  while (effects.length > count) effects.pop()
}

function spreadsGas(fighter: Fighter): boolean {
  if ((fighter.ability.traits & Trait.neutralizesAbilities) === 0 || !fighter.isOut) return false
  return !(fighter.traits & Trait.disablesAbility || fighter.transformed || fighter.abilityEnded)
}

function abilityWorks(fighter: Fighter, isGassed: boolean): boolean {
  const { ability, item, traits } = fighter
  if (!fighter.isOut || (fighter.transformed && ability.is('notWhenTransformed'))) return false
  if (ability.permanent) return true
  if (traits & Trait.disablesAbility) return false
  if (!isGassed || ability.traits & Trait.neutralizesAbilities) return true
  return ((item?.traits ?? 0) & Trait.shieldsAbility) !== 0 && !(traits & Trait.disablesItem)
}

function itemWorks(fighter: Fighter, abilityTraits: number): boolean {
  if (!fighter.isOut) return false
  if (((fighter.traits | abilityTraits) & Trait.disablesItem) === 0) return true
  const despite = fighter.item?.details.despite
  return (
    despite === 'everything' || (despite === 'ability' && !(fighter.traits & Trait.disablesItem))
  )
}

function findWhatWorks(fighter: Fighter, isGassed: boolean): void {
  const { ability, item } = fighter
  fighter.abilityWorks = abilityWorks(fighter, isGassed)
  const abilityTraits = fighter.abilityWorks && !fighter.abilityEnded ? ability.traits : 0
  fighter.itemWorks = itemWorks(fighter, abilityTraits)
  fighter.breakableTraits = ability.breakable ? abilityTraits : 0
  if (!ability.breakable) fighter.traits |= abilityTraits
  if (item !== undefined && fighter.itemWorks) fighter.traits |= item.traits
  findTypes(fighter)
}

/** Call it after any change to the conditions, or to a Pokémon that is out. */
export function refresh(battle: StandardBattle): void {
  const { heard, field } = battle
  const near = battle.sides[0].out
  const far = battle.sides[1].out
  heard[0] = heard[1] = heard[2] = 0
  const fieldTraits = noteAll(heard, field.conditions)
  findEffects(near, fieldTraits)
  findEffects(far, fieldTraits)
  const isGassed = spreadsGas(near) || spreadsGas(far)
  findWhatWorks(near, isGassed)
  findWhatWorks(far, isGassed)
  const isCalm = near.hasTrait(Trait.calmsWeather) || far.hasTrait(Trait.calmsWeather)
  battle.weather = ''
  battle.terrain = ''
  for (let at = 0; at < field.conditions.length; at++) {
    const { effect } = field.conditions[at]
    if (effect.isWeather && !isCalm) battle.weather = effect.name
    if (effect.isTerrain) battle.terrain = effect.name
  }
}

/** For a Pokémon that is not out, whose ability and item do nothing. */
export function refreshBenched(fighter: Fighter): void {
  while (fighter.effects.length > 0) fighter.effects.pop()
  fighter.traits = 0
  fighter.breakableTraits = 0
  fighter.abilityWorks = false
  fighter.itemWorks = false
  findTypes(fighter)
}

export function readFighter(fighter: Fighter): void {
  const { catalogue } = fighter.battle
  fighter.form = formById(fighter.formId)
  fighter.ability = catalogue.effect(fighter.abilityId)
  fighter.item = fighter.itemId === 0 ? undefined : catalogue.effect(fighter.itemId)
  fighter.ailment = AILMENT_KINDS[fighter.stores.ailment.kind[fighter.entity]]
  fighter.readConditions()
  if (!fighter.isOut) refreshBenched(fighter)
}

/** Brings a handle up to date with components that were loaded, copied or changed from outside. */
export function readBattle(battle: StandardBattle): void {
  battle.move = undefined
  battle.cause = THE_RULES
  battle.causeHolder = undefined
  battle.listeners.top = 0
  battle.work = 0
  if (battle.falls.length > 0) battle.falls.length = 0
  battle.field.readConditions()
  for (const side of battle.sides) {
    side.out = battle.fighters[side.outSeat]
    side.readConditions()
  }
  for (const fighter of battle.fighters) readFighter(fighter)
  refresh(battle)
}
