import type { Cell } from '@tallgrass/areas'
import {
  type AnyComponent,
  type Entity,
  type FieldType,
  has,
  keyOf,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { Encounter, objectNameOf, peekAt, terrainKindAt, tileAt } from '@tallgrass/overworld'
import { nameOf, trainerOf } from '@tallgrass/pokemon'

export interface EntityFacts {
  readonly title: string
  readonly note: string
  readonly components: readonly { name: string; fields: readonly (readonly [string, string])[] }[]
}

function describeField(
  world: World,
  column: ArrayLike<unknown>,
  type: FieldType,
  at: Entity,
): string {
  if (typeof type !== 'string')
    return Array.from({ length: type[1] }, (_, index) => column[at * type[1] + index]).join(', ')
  const value = column[at]
  if (type === 'entity') return value ? `#${keyOf(world, value as Entity)}` : 'none'
  if (type === 'area') return (value as { id: string } | undefined)?.id ?? 'none'
  return JSON.stringify(value, undefined, 1)?.replace(/\n */g, ' ') ?? 'none'
}

function componentsOf(world: World, entity: Entity): EntityFacts['components'] {
  const fieldsOf = (component: AnyComponent): (readonly [string, string])[] =>
    Object.entries(component.schema).map(([field, type]) => {
      const column = store(world, component as never)[field] as ArrayLike<unknown>
      return [field, describeField(world, column, type, entity)]
    })
  return [...setupOf(world).components.values()]
    .filter((component) => component.name !== 'Key' && has(world, entity, component))
    .map((component) => ({ name: component.name, fields: fieldsOf(component) }))
}

function describeThing(world: World, thing: Entity): EntityFacts {
  const type = has(world, thing, Encounter) ? store(world, Encounter).type[thing] : ''
  const kind = thing === trainerOf(world) ? 'player' : type
  const object = objectNameOf(world, thing).replace(/^#.*/, '')
  return {
    title: nameOf(world, thing) || object || kind || 'Entity',
    note: `${kind} #${keyOf(world, thing)}`.trim(),
    components: componentsOf(world, thing),
  }
}

/** Whatever stands on a cell, even unseen, and then its tile. It wakes no site. */
export function describeCell(world: World, cell: Cell): EntityFacts[] {
  const tile = world.grid && tileAt(world, cell)
  if (!tile) return []
  const title = terrainKindAt(world, cell)?.id ?? 'Tile'
  return [
    ...peekAt(world, cell).map((thing) => describeThing(world, thing)),
    { title, note: 'tile', components: componentsOf(world, tile) },
  ]
}
