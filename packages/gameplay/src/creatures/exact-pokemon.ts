import type { StandardSet } from '@tallgrass/standard'

/**
 * One Pokémon, as plain JSON, of which only the species must be given. Under Mainline it has only
 * a `species`, a `level`, `moves` and a `nickname`.
 * @example { species: 'Vulpix-Alola', level: 14, ability: 'Snow Warning', item: 'Icy Rock' }
 */
export type ExactPokemon = Pick<StandardSet, 'species'> &
  Partial<StandardSet> & {
    /** It has yet to hatch. */
    readonly egg?: true
  }

/** What a trainer fields. */
export type Team = readonly (ExactPokemon & { readonly level: number })[]

export const EXACT_FIELDS: readonly (keyof ExactPokemon)[] = [
  'species',
  'level',
  'moves',
  'nickname',
  'ability',
  'item',
  'nature',
  'evs',
  'ivs',
  'gender',
  'teraType',
  'happiness',
  'hiddenPower',
  'shiny',
  'egg',
]
