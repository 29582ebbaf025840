// Works out from the state what the rules read most: which effects are present, and which work.
import { TYPE_NAMES, type TypeName } from '@tallgrass/dex/standard'
import { formById } from '../define/catalogue.ts'
import { type Effect, THE_RULES } from '../define/effect.ts'
import { isInForce, runHook } from '../hooks/dispatch.ts'
import { hear, hearAll, hearEachOther, hearNothing } from '../hooks/hearing.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { StandardBattle } from './battle.ts'
import type { Fighter } from './fighter.ts'
import { AILMENT_KINDS } from './fighter-state.ts'
import type { BattleSide } from './side.ts'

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

function unpackTypes(packed: number): readonly TypeName[] {
  const second = typeIn(packed, 1)
  const first = SINGLE_TYPES[(packed & TYPE_MASK) - 1]
  return second === undefined ? first : [first[0], second]
}

/** The types that it has been given or born with, less any that was added. */
export function storedTypes(fighter: Fighter): readonly TypeName[] {
  const { packedTypes } = fighter
  return (packedTypes & TYPE_MASK) === 0 ? fighter.form.types : unpackTypes(packedTypes)
}

export function addedType({ packedTypes }: Fighter): TypeName | undefined {
  return packedTypes === 0 ? undefined : typeIn(packedTypes, 2)
}

function revisedTypes(fighter: Fighter, stored: readonly TypeName[]): readonly TypeName[] {
  const { listeners } = fighter.battle
  const first = listeners.gather(At.types, fighter, undefined)
  let types = stored
  for (let at = first; at < listeners.top; at++) {
    const { effect, run } = listeners.stack[at].hook
    const revised = isInForce(effect, fighter) && runHook(effect, run, fighter, types)
    if (Array.isArray(revised)) types = revised
  }
  listeners.top = first
  return types.length > 0 ? types : SINGLE_TYPES[0]
}

function findTypes(fighter: Fighter): void {
  const added = addedType(fighter)
  let types = storedTypes(fighter)
  if (fighter.isOut && fighter.hears(At.types)) types = revisedTypes(fighter, types)
  if (added !== undefined) types = [...types, added]
  fighter.naturalTypes = types
  const isChanged = fighter.terastallized && fighter.teraType !== 'Stellar'
  if (isChanged) types = SINGLE_TYPES[fighter.stores.individual.teraType[fighter.entity]]
  if (types === fighter.types) return
  fighter.types = types
  fighter.matchUps = undefined
}

function clear(list: unknown[]): void {
  while (list.length > 0) list.pop()
}

function listShared(side: BattleSide): void {
  const { shared, conditions } = side
  const wide = side.battle.field.conditions
  clear(shared)
  for (let at = 0; at < conditions.length; at++) shared.push(conditions[at].effect)
  for (let at = 0; at < wide.length; at++) shared.push(wide[at].effect)
}

/** Notes that some effects are present, and returns their traits. */
function note(fighter: Fighter, effects: readonly Effect[], count: number): number {
  let traits = 0
  for (let at = 0; at < count; at++) {
    hear(fighter, effects[at])
    traits |= effects[at].traits
  }
  return traits
}

function findEffects(fighter: Fighter): void {
  const { effects, conditions, hearing, ailment, ability, item } = fighter
  const { shared } = fighter.side
  let count = 0
  hearNothing(hearing)
  fighter.presentTraits = note(fighter, shared, shared.length)
  if (fighter.isOut) {
    if (ailment !== '') effects[count++] = fighter.battle.catalogue.ailments.find(ailment)
    for (let at = 0; at < conditions.length; at++) effects[count++] = conditions[at].effect
    fighter.presentTraits |= note(fighter, effects, count)
    effects[count++] = ability
    hear(fighter, ability)
    if (item !== undefined) {
      effects[count++] = item
      hear(fighter, item)
    }
  }
  while (effects.length > count) effects.pop()
}

function spreadsGas(fighter: Fighter): boolean {
  if ((fighter.ability.traits & Trait.neutralizesAbilities) === 0 || !fighter.isOut) return false
  const isDisabled = (fighter.presentTraits & Trait.disablesAbility) !== 0
  return !(isDisabled || fighter.transformed || fighter.abilityEnded)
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
  fighter.traits = fighter.presentTraits
  fighter.abilityWorks = abilityWorks(fighter, isGassed)
  const abilityTraits = fighter.abilityWorks && !fighter.abilityEnded ? ability.traits : 0
  fighter.itemWorks = itemWorks(fighter, abilityTraits)
  fighter.breakableTraits = ability.breakable ? abilityTraits : 0
  if (!ability.breakable) fighter.traits |= abilityTraits
  if (item !== undefined && fighter.itemWorks) fighter.traits |= item.traits
  findTypes(fighter)
}

function findWeather(battle: StandardBattle): void {
  const { conditions } = battle.field
  battle.weather = ''
  battle.terrain = ''
  for (let at = 0; at < conditions.length; at++) {
    const { effect } = conditions[at]
    if (effect.isTerrain) battle.terrain = effect.name
    if (!effect.isWeather || battle.near.out.hasTrait(Trait.calmsWeather)) continue
    if (!battle.far.out.hasTrait(Trait.calmsWeather)) battle.weather = effect.name
  }
}

/** Call it after any change to the conditions of a side or the field. */
export function refresh(battle: StandardBattle): void {
  const near = battle.near.out
  const far = battle.far.out
  listShared(battle.near)
  listShared(battle.far)
  findEffects(near)
  findEffects(far)
  hearEachOther(near.hearing, far.hearing)
  battle.isGassed = spreadsGas(near) || spreadsGas(far)
  findWhatWorks(near, battle.isGassed)
  findWhatWorks(far, battle.isGassed)
  findWeather(battle)
}

/** Call it after any change to a Pokémon. The other is left alone, unless that reaches it. */
export function refreshFighter(fighter: Fighter): void {
  const { battle, side } = fighter
  if (side.out !== fighter) {
    refreshBenched(fighter)
    return
  }
  findEffects(fighter)
  if (battle.isGassed || spreadsGas(fighter)) {
    refresh(battle)
    return
  }
  hearEachOther(fighter.hearing, side.foe.out.hearing)
  findWhatWorks(fighter, false)
  findWeather(battle)
}

/** For a Pokémon that is not out, whose ability and item do nothing. */
export function refreshBenched(fighter: Fighter): void {
  clear(fighter.effects)
  hearAll(fighter.hearing)
  fighter.traits = 0
  fighter.breakableTraits = 0
  fighter.abilityWorks = false
  fighter.itemWorks = false
  findTypes(fighter)
}

export function readFighter(fighter: Fighter): void {
  const { catalogue } = fighter.battle
  const { formId, abilityId, itemId } = fighter
  if (fighter.knownFormId !== formId) fighter.form = formById(formId)
  fighter.knownFormId = formId
  if (fighter.ability?.id !== abilityId) fighter.ability = catalogue.effect(abilityId)
  if (fighter.item?.id !== itemId)
    fighter.item = itemId === 0 ? undefined : catalogue.effect(itemId)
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
