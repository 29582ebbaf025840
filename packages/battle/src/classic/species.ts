import { type Entity, roll, spawn, type World } from '@tallgrass/engine'
import {
  ELEMENTS,
  Element,
  type ElementName,
  HP,
  Moves,
  Name,
  NO_ELEMENT,
  Species,
} from '@tallgrass/pokemon'

export interface ClassicMove {
  readonly name: string
  /** Normal for a basic attack, which takes no multiplier. */
  readonly element: ElementName
  readonly min: number
  readonly max: number
}

export interface ClassicSpecies {
  readonly number: number
  readonly name: string
  readonly element: ElementName
  /** Three basic attacks, then three special ones. */
  readonly moves: readonly ClassicMove[]
}

type Range = readonly [min: number, max: number]

const BASIC_MOVES: readonly ClassicMove[] = [
  { name: 'Slam', element: 'Normal', min: 0, max: 5 },
  { name: 'Tackle', element: 'Normal', min: 2, max: 3 },
  { name: 'Punch', element: 'Normal', min: 1, max: 4 },
]

/** The slots of a Classic Pokémon's basic moves. */
export const BASIC_SLOTS: readonly number[] = [0, 1, 2]
/** The slots of a Classic Pokémon's special moves. */
export const SPECIAL_SLOTS: readonly number[] = [3, 4, 5]

const SPECIAL_NAMES = {
  Fire: ['Ember', 'Fire Blast', 'Fire Punch'],
  Water: ['Water Gun', 'Bubble Beam', 'Waterfall'],
  Grass: ['Vine Whip', 'Razor Leaf', 'Solar Beam'],
} as const

function species(
  number: number,
  name: string,
  element: keyof typeof SPECIAL_NAMES,
  ...ranges: readonly Range[]
): ClassicSpecies {
  const specials = ranges.map(([min, max], index) => ({
    name: SPECIAL_NAMES[element][index],
    element,
    min,
    max,
  }))
  return { number, name, element, moves: [...BASIC_MOVES, ...specials] }
}

/** The starters come first, in the order that the professor offers them. */
export const CLASSIC_SPECIES: readonly ClassicSpecies[] = [
  species(4, 'Charmander', 'Fire', [0, 3], [1, 4], [1, 3]),
  species(1, 'Bulbasaur', 'Grass', [1, 3], [2, 4], [0, 5]),
  species(7, 'Squirtle', 'Water', [2, 5], [1, 3], [1, 4]),
  species(77, 'Ponyta', 'Fire', [0, 4], [2, 5], [1, 4]),
  species(43, 'Oddish', 'Grass', [1, 3], [2, 4], [0, 3]),
  species(120, 'Staryu', 'Water', [1, 5], [1, 2], [1, 4]),
]

/** A move's id is its index here, and saves hold ids: add to the end only. */
export const CLASSIC_MOVES: readonly ClassicMove[] = [
  ...new Set(CLASSIC_SPECIES.flatMap(({ moves }) => moves)),
]

/** The range from which a Classic Pokémon's HP is rolled. */
export const CLASSIC_HP = { min: 20, max: 25 } as const

/** Makes one of Classic's six Pokémon, owned by nobody. */
export function spawnClassic(
  world: World,
  kind: ClassicSpecies,
  max: number = roll(world, CLASSIC_HP.min, CLASSIC_HP.max),
): Entity {
  return spawn(
    world,
    Name.with({ text: kind.name }),
    Species.with({ number: kind.number }),
    Element.with({ primary: ELEMENTS.indexOf(kind.element), secondary: NO_ELEMENT }),
    HP.with({ hp: max, max }),
    Moves.with({
      count: kind.moves.length,
      id: kind.moves.map((move) => CLASSIC_MOVES.indexOf(move)),
    }),
  )
}
