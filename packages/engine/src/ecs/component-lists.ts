// bitecs lists each entity's components in a Set of its own, at some 200 bytes. A large area has
// half a million entities of a few kinds, so those share a list until one of them changes.
import { $internal, type InternalWorld } from 'bitecs'
import type { Entity } from './component.ts'
import type { World } from './world.ts'

class SharedList extends Set<unknown> {}

const sharedLists = new WeakMap<World, SharedList[]>()

function listsOf(world: World): Map<Entity, Set<unknown>> {
  return (world as World & InternalWorld)[$internal].entityComponents
}

/** For an entity that is one of many alike, and unlikely to gain or lose a component. */
export function shareComponentList(world: World, entity: Entity): void {
  const own = [...(listsOf(world).get(entity) ?? [])]
  const known = sharedLists.get(world) ?? []
  let shared = known.find((list) => list.size === own.length && own.every((one) => list.has(one)))
  if (!shared) {
    shared = new SharedList(own)
    sharedLists.set(world, [...known, shared])
  }
  listsOf(world).set(entity, shared)
}

/** Must come before any change to which components an entity has. */
export function ownComponentList(world: World, entity: Entity): void {
  const list = listsOf(world).get(entity)
  if (list instanceof SharedList) listsOf(world).set(entity, new Set(list))
}
