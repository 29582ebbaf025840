import { defineComponent, type Entity, has, store, type World } from '@tallgrass/engine'

/** What an entity is called. On a site, it replaces the type's label. */
export const Name = defineComponent('Name', { text: 'string' })

/** An entity's name, or '' if it has none. */
export function nameOf(world: World, entity: Entity): string {
  return has(world, entity, Name) ? store(world, Name).text[entity] : ''
}
