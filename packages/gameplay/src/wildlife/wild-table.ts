// A map made for another engine may use these names for something else, and is then played without.
import type { Area } from '@tallgrass/areas'
import { lookUpSpecies, MAX_LEVEL } from '@tallgrass/dex'
import * as v from 'valibot'

/** Who lives in an area's tall grass or, where it has none, on its floor. */
export type WildTable = {
  readonly levels: readonly [low: number, high: number]
  readonly species: readonly { readonly name: string; readonly weight: number }[]
  /** How many are about at once. */
  readonly count: number
  /** What bites at its fishing spots. */
  readonly water?: readonly string[]
}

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

export function wildTableOf(area: Area | undefined): WildTable | undefined {
  const table = area?.properties?.wild
  return v.is(WILD, table) ? table : undefined
}
