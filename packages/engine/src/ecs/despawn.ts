import { entityExists, removeEntity } from 'bitecs'
import type { Entity } from './component.ts'
import { has, selectAwake, wake } from './entities.ts'
import type { World } from './world.ts'

/** bitecs reuses an id at once, so a reference left behind would soon point at a stranger. */
function clearReferences(world: World, gone: Entity): void {
  for (const table of world.tables) {
    const references = table?.fields.filter(([, type]) => type === 'entity') ?? []
    if (!table || references.length === 0) continue
    for (const entity of selectAwake(world, table.component)) {
      for (const [name] of references) {
        if (table.columns[name][entity] !== gone) continue
        table.columns[name][entity] = 0
        world.watcher?.touch(entity, table.component)
      }
    }
  }
}

/** Removes an entity for good, together with whatever it holds, such as a party. */
export function despawn(world: World, entity: Entity): void {
  if (!entityExists(world, entity)) return
  wake(world, entity)
  for (const table of world.tables) {
    if (table && has(world, entity, table.component)) table.component.onDespawn?.(world, entity)
  }
  clearReferences(world, entity)
  world.watcher?.forget(entity)
  removeEntity(world, entity)
}
