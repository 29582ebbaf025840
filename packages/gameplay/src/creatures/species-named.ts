import { baseOfForm, type DexSpecies, findSpecies } from '@tallgrass/dex'

/** The species of a name such as `Rotom` or `Rotom-Wash`. It throws if there is none. */
export function speciesNamed(name: string): DexSpecies {
  return baseOfForm(name) ?? findSpecies(name)
}
