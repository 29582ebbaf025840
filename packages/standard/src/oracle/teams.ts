import { TeamGenerators } from '@pkmn/randoms'
import {
  ABILITY_FACTS,
  FORMS,
  ITEM_FACTS,
  MOVE_FACTS,
  NATURES,
  TYPE_NAMES,
} from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import type { StandardSet } from '../sets/set.ts'

export type TeamMaker = (dice: Dice) => StandardSet[]

const STATS = ['hp', 'atk', 'def', 'spa', 'spd', 'spe']
const MOVES = Object.keys(MOVE_FACTS)
const ABILITIES = Object.keys(ABILITY_FACTS)
const ITEMS = Object.keys(ITEM_FACTS)
const TERA_TYPES = TYPE_NAMES.filter((type) => type !== 'Typeless')

const generator = TeamGenerators.getTeamGenerator('gen9randombattle')

/** A team of Showdown's Random Battle. */
export const randomBattleTeam: TeamMaker = (dice) => {
  generator.setSeed(Array.from({ length: 4 }, () => dice.between(0, 0xffff)).join() as never)
  return generator
    .getTeam()
    .map(({ species, moves, level, ability, item, nature, evs, ivs, gender, teraType }) => ({
      species,
      moves,
      level,
      ability,
      evs,
      ivs,
      item: item || undefined,
      nature: nature || undefined,
      gender: gender || FORMS.find(({ name }) => name === species)?.gender || dice.pick(['M', 'F']),
      teraType,
    })) as StandardSet[]
}

/** Any moves, ability and item on any species. One in four has what its species has in the games. */
export function anySet(dice: Dice): StandardSet {
  const form = dice.pick(FORMS)
  const moves = new Set<string>()
  while (moves.size < 4) moves.add(dice.pick(MOVES))
  const spread = (most: number): object =>
    Object.fromEntries(STATS.map((stat) => [stat, dice.between(0, most)]))
  const isNatural = dice.chance(1, 4)
  return {
    species: form.name,
    moves: [...moves],
    level: dice.between(70, 100),
    ability: dice.pick(isNatural ? form.abilities : ABILITIES),
    item: (isNatural && form.item) || dice.pick(ITEMS),
    nature: dice.pick(NATURES).name,
    evs: spread(252),
    ivs: spread(31),
    gender: form.gender ?? dice.pick(['M', 'F']),
    teraType: dice.pick(TERA_TYPES),
    happiness: dice.between(0, 255),
  }
}

export const anyTeam: TeamMaker = (dice) => Array.from({ length: 6 }, () => anySet(dice))
