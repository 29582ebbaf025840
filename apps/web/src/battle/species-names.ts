import type { PokemonView } from '@tallgrass/pokemon'

let lookUp: (species: number) => string | undefined = () => undefined

/** Says where to find a species' name, once a campaign has brought the Pokédex. */
export function setSpeciesNames(lookup: typeof lookUp): void {
  lookUp = lookup
}

/** What a Pokémon is called, and its species too if the name does not tell. */
export function namesOf({ name, form, species }: PokemonView): { name: string; species?: string } {
  const kind = form ?? lookUp(species)
  return kind?.startsWith(name) ? { name: kind } : { name, species: kind }
}
