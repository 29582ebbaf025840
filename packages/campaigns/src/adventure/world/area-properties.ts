// A map made for another engine may use these names for something else, and is then played without.
import type { Area, Cell } from '@tallgrass/areas'
import { lookUpSpecies, MAX_LEVEL } from '@tallgrass/dex'
import * as v from 'valibot'
import type { WildTable } from './sites.ts'

const MOST_WEIGHT = 1000

const level = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LEVEL))
const species = v.pipe(
  v.string(),
  v.check((name) => lookUpSpecies(name) !== undefined),
)
const weight = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_WEIGHT))

const WILD = v.object({
  levels: v.tuple([level, level]),
  species: v.array(v.object({ name: species, weight })),
  count: v.number(),
  water: v.optional(v.array(species)),
})
const POINT = v.object({ x: v.number(), y: v.number() })

export function wildTableOf(area: Area | undefined): WildTable | undefined {
  const table = area?.properties?.wild
  return v.is(WILD, table) ? table : undefined
}

/** The area's point on the world map, if it has one. */
export function worldPointOf(area: Area | undefined): Cell | undefined {
  const point = area?.properties?.place
  return v.is(POINT, point) ? point : undefined
}
