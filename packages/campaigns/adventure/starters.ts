import {
  type DexSpecies,
  GENERATIONS,
  STARTER_ELEMENTS,
  speciesByNumber,
  starterSpecies,
} from 'tallgrass/battle'

/** For each generation, its Grass, Fire and Water starter. Each has the edge on the one before. */
export const STARTER_TRIOS: readonly (readonly DexSpecies[])[] = Array.from(
  { length: GENERATIONS },
  (_, index) =>
    STARTER_ELEMENTS.map((element) => starterSpecies({ generation: index + 1, element })),
)

/** The form that a species has reached by a level, taking the first of any branches. */
function formAt(species: DexSpecies, level: number): DexSpecies {
  const [next] = species.evolutions
  return next && next.level <= level ? formAt(speciesByNumber(next.into), level) : species
}

/** The name of the starter that has the edge on this one, as it is at a level. */
export function counterTo(starter: number, level: number): string {
  const picked = speciesByNumber(starter)
  const trio = STARTER_TRIOS[picked.generation - 1]
  return formAt(trio[(trio.indexOf(picked) + 1) % trio.length], level).name
}
