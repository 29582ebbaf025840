import { Generations, toID } from '@smogon/calc'
import { BATTLE_STATS } from '@tallgrass/dex/standard'
import type { Dice } from '@tallgrass/engine'
import { BUILT_IN } from '../../built-in.ts'
import { anySet } from '../../oracle/teams.ts'
import type { StandardSet } from '../../sets/set.ts'
import type { DamageSide, StandardDamageCase } from '../damage-rolls.ts'

const ATTACKS = BUILT_IN.moves.all.filter(({ category }) => category !== 'status')
const WEATHERS = ['rain', 'sun', 'sandstorm', 'snow']
const TERRAINS = ['Electric Terrain', 'Grassy Terrain', 'Misty Terrain', 'Psychic Terrain']
const SCREENS = ['Reflect', 'Light Screen', 'Aurora Veil']

/** The calculator lacks the forms that differ only in looks. */
function knownSet(dice: Dice): StandardSet {
  const set = anySet(dice)
  return Generations.get(9).species.get(toID(set.species)) ? set : knownSet(dice)
}

function anySide(dice: Dice): DamageSide {
  const staged = BATTLE_STATS.filter(() => dice.chance(1, 4))
  return {
    set: { ...knownSet(dice), happiness: undefined },
    stages: Object.fromEntries(staged.map((stat) => [stat, dice.between(-6, 6)])),
    ailment: dice.chance(1, 5) ? dice.pick(['burn', 'poison', 'paralysis'] as const) : undefined,
    terastallized: dice.chance(1, 3),
  }
}

/** Any attack, between any two sets, on any field. */
export function anyCase(dice: Dice): StandardDamageCase {
  const maybe = (names: readonly string[]): string[] =>
    dice.chance(1, 2) ? [dice.pick(names)] : []
  return {
    attacker: anySide(dice),
    defender: anySide(dice),
    move: dice.pick(ATTACKS).name,
    field: [...maybe(WEATHERS), ...maybe(TERRAINS)],
    screens: maybe(SCREENS),
    critical: dice.chance(1, 8),
  }
}
