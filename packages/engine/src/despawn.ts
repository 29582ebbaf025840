import { entityExists, removeEntity } from 'bitecs'
import { Active } from './components.ts'
import type { Entity } from './ecs/component.ts'
import { has, selectAwake, wake } from './ecs/entities.ts'
import type { World } from './ecs/world.ts'
import { lift } from './map/placement.ts'
import { leaveParty, partyOf } from './party.ts'

/** bitecs reuses an id at once, so a reference left behind would soon point at a stranger. */
function clearReferences(world: World, gone: Entity): void {
  for (const table of world.tables) {
    const references = table?.fields.filter(([, type]) => type === 'entity') ?? []
    if (!table || references.length === 0) continue
    for (const entity of selectAwake(world, table.component)) {
      for (const [name] of references) {
        if (table.columns[name][entity] === gone) table.columns[name][entity] = 0
      }
    }
  }
}

/** Removes an entity for good, together with any Pokémon that it holds. */
export function despawn(world: World, entity: Entity): void {
  if (!entityExists(world, entity)) return
  if (has(world, entity, Active)) {
    throw new Error('An encounter under way cannot be despawned: use finish({ remove: true }).')
  }
  for (const member of partyOf(world, wake(world, entity))) despawn(world, member)
  leaveParty(world, entity)
  lift(world, entity)
  clearReferences(world, entity)
  removeEntity(world, entity)
}
