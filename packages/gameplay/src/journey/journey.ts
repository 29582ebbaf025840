import { defineComponent, type Entity, emit, store, type World } from '@tallgrass/engine'
import { hpOf, markingsOf, partyOf, trainerOf } from '@tallgrass/pokemon'

export const PARTY_SIZE = 6

/** The trainer's progress through the story. */
export const Journey = defineComponent('Journey', {
  /** Badges earned, in order. The champion counts as one more than the gyms. */
  badges: 'u8',
  /** The species picked in the opening, if the campaign notes it. */
  starter: 'u16',
  /** Holds the Pokémon that the party has no room for. */
  box: 'entity',
  /** The Pokémon that walks behind the trainer. */
  follower: 'entity',
  /** The Visit that a wipe-out returns to, and the cell in it. */
  respawn: 'entity',
  respawnX: 'u16',
  respawnY: 'u16',
  /** The Visit that was last stocked with wild Pokémon. */
  stocked: 'entity',
  /** No wild Pokémon gives chase until the trainer has taken this many steps. */
  safeUntil: 'u32',
})

/** How many badges the trainer has earned. */
export function badgesOf(world: World): number {
  return store(world, Journey).badges[trainerOf(world)]
}

/** The holder of the Pokémon that the party has no room for: `partyOf(world, boxOf(world))`. */
export function boxOf(world: World): Entity {
  return store(world, Journey).box[trainerOf(world)]
}

/** The player's party. */
export function teamOf(world: World): Entity[] {
  return partyOf(world, trainerOf(world))
}

/** Those of the player's party that can fight. */
export function ableOf(world: World): Entity[] {
  return teamOf(world).filter((pokemon) => hpOf(world, pokemon) > 0)
}

/** Whether a Pokémon has yet to hatch. An egg has no HP, and so cannot fight or follow. */
export function isEgg(world: World, pokemon: Entity): boolean {
  return markingsOf(world, pokemon).egg === true
}

/** Has the client play one of the game's jingles. */
export function playJingle(
  world: World,
  name: 'heal' | 'level-up' | 'victory' | 'item' | 'door',
): void {
  emit(world, { type: 'sounded', sound: name })
}
