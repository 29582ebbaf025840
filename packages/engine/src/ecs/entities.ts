import {
  addComponent,
  addEntity,
  hasComponent,
  Not,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs'
import { type AnyComponent, defineComponent, type Entity, type Part } from './component.ts'
import { ownComponentList, shareComponentList } from './component-lists.ts'
import { store, tableOf, writeRow } from './stores.ts'
import type { World } from './world.ts'

/** An entity's lasting name. Ids and query order change across a save; keys never do. */
export const Key = defineComponent('Key', { key: 'u32' })

/**
 * An entity exactly as the game's content describes it, which no system has been handed yet.
 * Saves leave these out, so their size follows what has changed and not the size of the content.
 */
export const Dormant = defineComponent('Dormant', {})

function attach(world: World, entity: Entity, parts: readonly Part[]): void {
  ownComponentList(world, entity)
  for (const { component, values } of parts) {
    const table = tableOf(world, component)
    writeRow(table, entity, values)
    addComponent(world, entity, table.columns)
    world.watcher?.touch(entity, component)
  }
}

function giveKey(world: World, entity: Entity, key: number): void {
  attach(world, entity, [Key.with({ key })])
  world.watcher?.watch(entity)
}

/** Gives an entity components, or overwrites the ones it has. */
export function add(world: World, entity: Entity, ...parts: readonly Part[]): void {
  attach(world, entity, parts)
  // What `spawnUnsaved` made is state from the moment that it is changed.
  if (world.setup && !has(world, entity, Key)) giveKey(world, entity, world.nextKey++)
}

/** Takes a component off an entity. */
export function remove(world: World, entity: Entity, component: AnyComponent): void {
  if (!has(world, entity, component)) return
  ownComponentList(world, entity)
  removeComponent(world, entity, tableOf(world, component).columns)
  world.watcher?.touch(entity, component)
}

/** Whether an entity has a component. */
export function has(world: World, entity: Entity, component: AnyComponent): boolean {
  const table = world.tables[component.slot]
  return table !== undefined && hasComponent(world, entity, table.columns)
}

export function spawnWithKey(world: World, key: number, parts: readonly Part[]): Entity {
  const entity = addEntity(world)
  giveKey(world, entity, key)
  attach(world, entity, parts)
  return entity
}

/**
 * Makes one of a great many entities that follow from content, and that a save leaves out: with a
 * key until it is woken, and without one until something is added to it.
 */
export function spawnUnsaved(world: World, parts: readonly Part[], key?: number): Entity {
  const entity = addEntity(world)
  attach(world, entity, key ? [Key.with({ key }), Dormant.with(), ...parts] : parts)
  shareComponentList(world, entity)
  return entity
}

/** Removes what `spawnUnsaved` made, unless it has become state since. */
export function dropUnsaved(world: World, entity: Entity): void {
  if (!has(world, entity, Key) || has(world, entity, Dormant)) removeEntity(world, entity)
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
    remove(world, entity, Dormant)
    world.watcher?.watch(entity)
  }
  return entity
}

/** A copy, in the order of their keys. */
export function oldestFirst(world: World, entities: Iterable<Entity>): Entity[] {
  const { key } = store(world, Key)
  return [...entities].sort((a, b) => key[a] - key[b])
}

function termsOf(world: World, components: readonly AnyComponent[]): object[] {
  return [Key, ...components].map((component) => tableOf(world, component).columns)
}

/** Every entity that has all these components, unchanged tiles aside: a copy, oldest first. */
export function select(world: World, ...components: readonly AnyComponent[]): Entity[] {
  const entities = oldestFirst(world, query(world, termsOf(world, components)))
  for (const entity of entities) wake(world, entity)
  return entities
}

/** Like `select`, but passes over dormant entities and promises no order. */
export function selectAwake(world: World, ...components: readonly AnyComponent[]): Entity[] {
  return [...query(world, [...termsOf(world, components), Not(store(world, Dormant))])]
}
