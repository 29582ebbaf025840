import {
  defineService,
  type Entity,
  has,
  quoted,
  type Restoring,
  type Service,
  selectAwake,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { nameOf } from '../look/name.ts'
import { Inventory, itemsOf } from './inventory.ts'
import { itemKindsOf } from './items.ts'
import { Lent, partyOf } from './party.ts'

/** Makes a Pokémon the player's, wherever the game keeps new ones. */
export const Keeping: Service<(world: World, pokemon: Entity) => void> =
  defineService('a place for new Pokémon')

/** Returns the player's Pokémon from a holder that is no longer part of the game. */
export function takeBackPokemon(world: World, holder: Entity, { notice }: Restoring): void {
  for (const pokemon of partyOf(world, holder)) {
    if (!has(world, pokemon, Lent)) continue
    Keeping.of(world)(world, pokemon)
    notice(
      `${nameOf(world, pokemon)} has come back to you, because its keeper is no longer part of this game.`,
    )
  }
}

/** Takes the items that no plug-in has any more out of every bag. */
export function dropUnknownItems(world: World, { lose }: Restoring): void {
  const kinds = itemKindsOf(setupOf(world))
  for (const owner of selectAwake(world, Inventory)) {
    const held = Object.entries(itemsOf(world, owner))
    const unknown = held.filter(([id]) => !kinds.has(id))
    for (const [id, count] of unknown) {
      if (count > 0) lose(`${count} of the item ${quoted(id)}, which no plug-in has`)
    }
    if (unknown.length === 0) continue
    store(world, Inventory).items[owner] = Object.fromEntries(held.filter(([id]) => kinds.has(id)))
  }
}
