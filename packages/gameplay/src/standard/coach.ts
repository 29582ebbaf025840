// What a program that plays a Standard journey may know of it. Nothing here changes a game.
import { type Action, currentFight } from '@tallgrass/battle'
import { standardTactics } from '@tallgrass/battle-ai/standard'
import { type Entity, setupOf, type World } from '@tallgrass/engine'
import { partyOf } from '@tallgrass/pokemon'
import { type StandardMove, TERASTALLIZE } from '@tallgrass/standard'
import { catalogueIn, standardSideOf } from '@tallgrass/standard/game'
import { knownMoves } from '../creatures/spawn-species.ts'
import { standard } from './standard.ts'
import { isTeraKnown } from './tera-orb.ts'

export { findForm, type StandardMove } from '@tallgrass/standard'
export { formOf } from '@tallgrass/standard/game'
export { heldNameOf } from './individuals/read-individual.ts'
export { USED_TO_EVOLVE } from './items/evolution-items.ts'
export { BOOSTERS } from './items/held-item-hints.ts'

export function moveNamed(world: World, wanted: number | string): StandardMove {
  const catalogue = catalogueIn(setupOf(world))
  return typeof wanted === 'number' ? catalogue.move(wanted) : catalogue.moves.find(wanted)
}

export function movesOf(world: World, pokemon: Entity): StandardMove[] {
  return knownMoves(world, pokemon).map(({ id }) => moveNamed(world, id))
}

/** What a built-in strategy would do in the player's place, if a Standard battle is on. */
export function adviceOf(world: World, strategy: string): Action | undefined {
  const fight = currentFight(world)
  if (fight?.rules.id !== standard.id) return undefined
  const action = standardTactics(strategy)(standardSideOf(fight, fight.near))
  return action < TERASTALLIZE || isTeraKnown(world) ? action : action - TERASTALLIZE
}

/** The HP that one of the player's moves would take on average. */
export function damageOfAction(world: World, action: Action): number {
  const fight = currentFight(world)
  if (!fight) return 0
  const { active } = fight.side
  return fight.rules.expectedDamage(fight, active[fight.near], active[fight.far], action)
}

/** The other side's Pokémon, and whose they are. */
export function foesOf(world: World): { owner: Entity; team: Entity[] } {
  const owner = currentFight(world)?.far ?? 0
  return { owner, team: owner ? partyOf(world, owner) : [] }
}

/** The player's Pokémon that is out and the other side's, either of which may be 0. */
export function duelOf(world: World): [mine: Entity, foe: Entity] {
  const fight = currentFight(world)
  return fight ? [fight.side.active[fight.near], fight.side.active[fight.far]] : [0, 0]
}
