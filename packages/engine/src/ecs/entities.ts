import { addComponent, addEntity, hasComponent, Not, query, removeComponent } from 'bitecs'
import { type AnyComponent, defineComponent, type Entity, type Part } from './component.ts'
import { ownComponentList } from './component-lists.ts'
import { store, tableOf, writeRow } from './stores.ts'
import type { World } from './world.ts'

/** An entity's lasting name. Ids and query order change across a save; keys never do. */
export const Key = defineComponent('Key', { key: 'u32' })

/**
 * A site exactly as its area's source describes it, which no system has been handed yet.
 * Saves leave these out, so their size follows what has changed and not the size of the area.
 */
export const Dormant = defineComponent('Dormant', { index: 'u32' })

/** Gives an entity components, or overwrites the ones it has. */
export function add(world: World, entity: Entity, ...parts: readonly Part[]): void {
  ownComponentList(world, entity)
  for (const { component, values } of parts) {
    const table = tableOf(world, component)
    writeRow(table, entity, values)
    addComponent(world, entity, table.columns)
  }
}

/** Takes a component off an entity. */
export function remove(world: World, entity: Entity, component: AnyComponent): void {
  ownComponentList(world, entity)
  removeComponent(world, entity, tableOf(world, component).columns)
}

/** Whether an entity has a component. */
export function has(world: World, entity: Entity, component: AnyComponent): boolean {
  const table = world.tables[component.slot]
  return table !== undefined && hasComponent(world, entity, table.columns)
}

export function spawnWithKey(world: World, key: number, parts: readonly Part[]): Entity {
  const entity = addEntity(world)
  add(world, entity, Key.with({ key }), ...parts)
  return entity
}

/**
 * Makes an entity from components.
 * @example spawn(world, Item.with({ id: 'potion', count: 1 }))
 */
export function spawn(world: World, ...parts: readonly Part[]): Entity {
  return spawnWithKey(world, world.nextKey++, parts)
}

/** The number that names an entity in events, views and choice ids. */
export function keyOf(world: World, entity: Entity): number {
  return store(world, Key).key[entity]
}

/** Marks an entity as one that a system may change, and so one that a save must hold. */
export function wake(world: World, entity: Entity): Entity {
  if (has(world, entity, Dormant)) {
    world.grid?.woken.push(store(world, Dormant).index[entity])
    remove(world, entity, Dormant)
  }
  return entity
}

export function oldestFirst(world: World, entities: Iterable<Entity>): Entity[] {
  const { key } = store(world, Key)
  return [...entities].sort((a, b) => key[a] - key[b])
}

function termsOf(world: World, components: readonly AnyComponent[]): object[] {
  return [Key, ...components].map((component) => tableOf(world, component).columns)
}

/** Every entity but the tiles that has all these components: a copy, oldest first. */
export function select(world: World, ...components: readonly AnyComponent[]): Entity[] {
  const entities = oldestFirst(world, query(world, termsOf(world, components)))
  for (const entity of entities) wake(world, entity)
  return entities
}

/** Like `select`, but passes over dormant sites and promises no order. */
export function selectAwake(world: World, ...components: readonly AnyComponent[]): Entity[] {
  return [...query(world, [...termsOf(world, components), Not(store(world, Dormant))])]
}
