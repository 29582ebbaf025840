import type { Setup } from '@tallgrass/engine'
import { type ExactPokemon, property, type Team } from '@tallgrass/gameplay'
import { contentOf } from '@tallgrass/overworld'
import * as v from 'valibot'

function parsed<T>(schema: v.GenericSchema<unknown, T>, given: unknown): T {
  const result = v.safeParse(schema, given)
  if (result.success) return result.output
  throw new Error(result.issues.map(({ message }) => message).join(' '))
}

/** A team as a map could give it, or an error that names each fault. */
export function checkedTeam(setup: Setup, given: unknown): Team {
  return parsed(property.teamIn(contentOf(setup)), given)
}

export function checkedPokemon(setup: Setup, given: unknown): ExactPokemon {
  return parsed(property.pokemonIn(contentOf(setup)), given)
}
