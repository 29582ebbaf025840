import type { Entity, World } from '@tallgrass/engine'
import { moveIdsOf } from '../creatures/spawn-species.ts'
import { isEgg } from '../journey/journey.ts'
import { type KnownMove, rulesOf } from '../journey/journey-rules.ts'
import { queueLessons } from './experience.ts'

/**
 * Has one of the party learn a move, by its name, once the present encounter is over. If it has
 * four, the player picks one to forget or does without.
 * @example offerMove(world, pokemon, 'Draco Meteor')
 */
export function offerMove(world: World, pokemon: Entity, move: string): void {
  if (isEgg(world, pokemon)) throw new Error('An egg cannot learn a move.')
  queueLessons(world, pokemon, [rulesOf(world).move(world, move).id])
}

/** The moves that a Pokémon could have learned by its level and does not hold, the latest first. */
export function forgottenMoves(world: World, pokemon: Entity): KnownMove[] {
  if (isEgg(world, pokemon)) return []
  const rules = rulesOf(world)
  const held = moveIdsOf(world, pokemon)
  return rules
    .movesSoFar(world, pokemon)
    .filter((id) => !held.includes(id))
    .map((id) => rules.move(world, id, pokemon))
    .reverse()
}
