// Who is about, by an area's wild table in text.
import type { Area } from '@tallgrass/areas'
import { baseOfForm, type DexSpecies, findSpecies } from '@tallgrass/dex'
import type { Dice, World } from '@tallgrass/engine'
import { timeOfDay } from '@tallgrass/overworld'
import { readWild, type WildEntry } from './read-wild.ts'

export const LAND = 'grass'
export const RODS = ['old-rod', 'good-rod', 'super-rod']
export const WATERS = ['water', 'rod', ...RODS]

/** Follows from the area's source alone, so it is no state. */
const tables = new WeakMap<Area, readonly WildEntry[] | undefined>()

/** A map made for another engine may use the name `wild` for something else, and has no table. */
function readTable({ properties }: Area): WildEntry[] | undefined {
  try {
    return typeof properties?.wild === 'string' ? readWild(properties.wild) : undefined
  } catch {
    return undefined
  }
}

/** Undefined unless the area has a table in text that can be read. */
export function wildEntriesOf(area: Area): readonly WildEntry[] | undefined {
  if (!tables.has(area)) tables.set(area, readTable(area))
  return tables.get(area)
}

/** Whether an area's table names this terrain. */
export function hasOwnWildlife(area: Area, terrain: string): boolean {
  return wildEntriesOf(area)?.some(({ places }) => places.includes(terrain)) ?? false
}

/** The entries for any of these places at this time of day. */
export function entriesNow(world: World, wanted: readonly string[]): WildEntry[] {
  const entries = (world.grid && wildEntriesOf(world.grid.area)) ?? []
  return entries.filter(
    ({ times, places }) =>
      times.includes(timeOfDay(world)) && places.some((place) => wanted.includes(place)),
  )
}

export function pickWeighted<T extends { readonly weight: number }>(
  list: readonly T[],
  dice: Dice,
): T {
  let left = dice.between(
    1,
    list.reduce((sum, { weight }) => sum + weight, 0),
  )
  return list.find(({ weight }) => {
    left -= weight
    return left <= 0
  }) as T
}

/** The species of that name, or that a form of that name belongs to. */
export function speciesNamed(name: string): DexSpecies {
  return baseOfForm(name) ?? findSpecies(name)
}
