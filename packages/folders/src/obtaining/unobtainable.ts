import { findSpecies } from '@tallgrass/dex'
import type { Team } from '@tallgrass/gameplay'
import { findForm } from '@tallgrass/standard'
import type { Survey } from '../checks/survey.ts'
import { collect } from './collection.ts'
import { itemsToBeHad, pokemonToBeHad, sitesReached } from './sources.ts'

/**
 * The species of a campaign's own Pokédex that a player with these starters can never own. Like
 * the other checks, it takes it that every gate opens and that every line of a scene may be played.
 */
export function unobtainable(survey: Survey, starters: Team = survey.index.starters): string[] {
  const listed = (survey.definition.pokedex ?? []).map((name) => findSpecies(name))
  const items = itemsToBeHad(survey)
  const pokemon = pokemonToBeHad(survey, items, starters)
  const hasNursery = sitesReached(survey).some(({ site }) => site.type === 'nursery')
  const numbers = new Set(listed.map(({ number }) => number))
  collect({ setup: survey.setup, pokemon, items, hasNursery }, numbers)
  const owned = new Set(pokemon.names.map((name) => findForm(name).number))
  return listed.flatMap(({ name, number }) => (owned.has(number) ? [] : name))
}
