import type { Area } from '@tallgrass/areas'
import { baseOfForm, type DexSpecies, lookUpSpecies } from '@tallgrass/dex'
import type { World } from '@tallgrass/engine'
import { type TimeOfDay, visitedAreas } from '@tallgrass/overworld'
import { TIMES, type WildEntry } from './read-wild.ts'
import { LAND, wildEntriesOf } from './wild-entries.ts'
import { wildTableOf } from './wild-table.ts'

/** One way to meet a species in the wild. */
export interface Habitat {
  /** The area's name. */
  readonly area: string
  /** As in a wild table: `grass`, `water`, `rod`, one rod's id, or a terrain's. */
  readonly place: string
  readonly levels: readonly [low: number, high: number]
  /** Left out if it is about at all hours. */
  readonly times?: readonly TimeOfDay[]
}

function entriesIn(area: Area): readonly WildEntry[] {
  const table = wildTableOf(area)
  if (!table) return wildEntriesOf(area) ?? []
  const usual = { levels: table.levels, weight: 1, times: TIMES }
  const onLand = table.species.filter(({ weight }) => weight > 0)
  return [
    ...onLand.map(({ name }) => ({ ...usual, species: name, places: [LAND] })),
    ...(table.water ?? []).map((species) => ({ ...usual, species, places: ['rod'] })),
  ]
}

function speciesIn({ species }: WildEntry): DexSpecies | undefined {
  return baseOfForm(species) ?? lookUpSpecies(species)
}

/** The species of an area's wild table. */
export function wildSpeciesOf(area: Area): DexSpecies[] {
  return [...new Set(entriesIn(area).flatMap((entry) => speciesIn(entry) ?? []))]
}

function habitatsIn(area: Area, species: DexSpecies): Habitat[] {
  const entries = entriesIn(area).filter((entry) => speciesIn(entry) === species)
  return [...new Set(entries.flatMap(({ places }) => places))].map((place) => {
    const here = entries.filter(({ places }) => places.includes(place))
    const levels = here.flatMap((entry) => entry.levels)
    const times = TIMES.filter((time) => here.some((entry) => entry.times.includes(time)))
    return {
      area: area.name,
      place,
      levels: [Math.min(...levels), Math.max(...levels)],
      ...(times.length < TIMES.length && { times }),
    }
  })
}

/** Where a species lives, among the areas that the trainer has been to. Those need no download. */
export function knownHabitats(world: World, species: DexSpecies): Habitat[] {
  return visitedAreas(world).flatMap((area) => habitatsIn(area, species))
}
