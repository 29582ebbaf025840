// A battle as both sides may see it.
import type { BattleView, FieldEffect, FighterView, SideView } from '@tallgrass/battle'
import { STAGE_NAMES, type StageName, type TypeName } from '@tallgrass/dex/standard'
import { keyOf, store } from '@tallgrass/engine'
import {
  ELEMENTS,
  type ElementName,
  markingsOf,
  nameOf,
  type PokemonView,
} from '@tallgrass/pokemon'
import type { StandardBattle } from '../state/battle.ts'
import { Individual } from '../state/components.ts'
import type { Fighter } from '../state/fighter.ts'
import type { ConditionState, Holder } from '../state/holder.ts'
import type { BattleSide } from '../state/side.ts'
import { disclosedOf, likenessOf } from './disclosed.ts'

export const STAGE_LABELS: Readonly<Record<StageName, string>> = {
  atk: 'Atk',
  def: 'Def',
  spa: 'SpA',
  spd: 'SpD',
  spe: 'Spe',
  accuracy: 'Acc',
  evasion: 'Eva',
}

/** The rules announce none of these, though anyone can see them. */
const IN_PLAIN_SIGHT = [
  'charging',
  'recharge',
  'in the air',
  'underground',
  'underwater',
  'vanished',
]
const LAYERED = ['Spikes', 'Toxic Spikes']

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1)
}

export function isElement(type: TypeName): type is ElementName {
  return (ELEMENTS as readonly string[]).includes(type)
}

/** A Pokémon as it truly is, which only its own side may see. */
export function viewMember(fighter: Fighter): PokemonView {
  const { battle, entity, form, ailment } = fighter
  const { form: _, ...markings } = markingsOf(battle.world, entity)
  return {
    key: keyOf(battle.world, entity),
    name: nameOf(battle.world, entity),
    species: form.number,
    ...(form.name !== form.species && { form: form.name }),
    elements: fighter.types.filter(isElement),
    hp: fighter.hp,
    max: fighter.maxHp,
    level: fighter.level,
    ...(ailment && { ailment: ailment === 'toxic' ? 'bad poison' : ailment }),
    ...markings,
    ...(store(battle.world, Individual).shiny[entity] === 1 && { shiny: true }),
  }
}

/** Under a disguise it is the same share of the other's maximum, which would else give it away. */
export function seenHp(fighter: Fighter, hp: number): number {
  return Math.ceil((hp * likenessOf(fighter).maxHp) / fighter.maxHp)
}

/** A change of type is announced, so it shows through a disguise. */
function seenTypes(fighter: Fighter): readonly TypeName[] {
  const isRetyped = fighter.terastallized && fighter.teraType !== 'Stellar'
  if (!fighter.disguise || isRetyped) return fighter.types
  const { types } = fighter.disguise.form
  if (fighter.packedTypes === 0) return types
  const keepsOwn = fighter.form.types.every((type, at) => fighter.types[at] === type)
  return keepsOwn ? [...types, ...fighter.types.slice(fighter.form.types.length)] : fighter.types
}

function tagOf({ effect: { name }, turns, value }: ConditionState): string {
  if (name === 'Perish Song') return `${name} ${turns}`
  return name === 'Stockpile' ? `${name} ${value}` : capitalised(name)
}

function isSeen({ effect }: ConditionState): boolean {
  return !effect.details.secret || IN_PLAIN_SIGHT.includes(effect.name)
}

export function viewFighter(fighter: Fighter): FighterView {
  const { ailment: _, ...likeness } = viewMember(likenessOf(fighter))
  const { ailment } = viewMember(fighter)
  const moved = STAGE_NAMES.filter((stat) => fighter.stage(stat) !== 0)
  const [ability, item] = [disclosedOf(fighter, 'ability'), disclosedOf(fighter, 'item')]
  return {
    ...likeness,
    elements: seenTypes(fighter).filter(isElement),
    hp: seenHp(fighter, fighter.hp),
    ...(ailment && { ailment }),
    tags: fighter.conditions.filter(isSeen).map(tagOf),
    stages: Object.fromEntries(moved.map((stat) => [STAGE_LABELS[stat], fighter.stage(stat)])),
    ...(fighter.terastallized && { terastallized: fighter.teraType }),
    ...(ability && { ability: ability.name }),
    ...(item && { item: item.name }),
    ...(fighter.has('Substitute') && { substitute: true }),
  }
}

export function viewEffects({ conditions }: Holder): FieldEffect[] {
  return conditions.filter(isSeen).map(({ effect, turns, extra }) => ({
    name: capitalised(effect.name),
    kind: effect.isWeather ? 'weather' : effect.isTerrain ? 'terrain' : 'other',
    ...(turns > 0 && { turns }),
    ...(LAYERED.includes(effect.name) && extra > 0 && { layers: extra + 1 }),
  }))
}

function dressSide(side: BattleSide, { active: _, ...view }: SideView): SideView {
  const { out } = side
  return { ...view, ...(out.isOut && { active: viewFighter(out) }), effects: viewEffects(side) }
}

/** The turn that is being played, or asked for, does not count yet. */
export function turnsPlayed({ field, turn }: StandardBattle): number {
  return field.isOver ? turn : Math.max(0, turn - 1)
}

export function dressView({ sides, field }: StandardBattle, view: BattleView): BattleView {
  return {
    ...view,
    sides: [dressSide(sides[0], view.sides[0]), dressSide(sides[1], view.sides[1])],
    effects: viewEffects(field),
  }
}
