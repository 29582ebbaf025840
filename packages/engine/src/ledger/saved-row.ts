import * as v from 'valibot'
import type { AnyComponent, Content, Entity, FieldType } from '../ecs/component.ts'
import { has, Key, keyOf } from '../ecs/entities.ts'
import { flawIn } from '../ecs/json.ts'
import { readField, type Table } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import type { Core } from '../plugin/core.ts'
import { PluginError } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import { type ContentReference, copyKeyOf } from '../save/content.ts'
import { DEEPEST_SAVE, type SavedEntity } from '../save/format.ts'
import { quoted } from '../text/printable.ts'

/** The rest of a save's depth is taken up by the levels around a field. */
export const DEEPEST_VALUE = DEEPEST_SAVE - 8

/** An entity as a save holds it, and the content that the save must then hold a copy of. */
export interface Row {
  readonly saved: SavedEntity
  readonly copies: readonly Content[]
}

const checked = new WeakSet<Content>()

/** Throws unless a copy of this content could be read again. */
export function checkContent(core: Core, content: Content): void {
  if (checked.has(content)) return
  const [issue] = v.safeParse(core.contentSchema, content, { abortEarly: true }).issues ?? []
  if (issue) {
    const where = v.getDotPath(issue)
    throw new Error(
      `The area ${quoted(`${content.id}`)} could not be saved: ${issue.message}${where ? `, at ${where}` : ''}.`,
    )
  }
  checked.add(content)
}

/** Lays a bad value at the door of the component's own plug-in, or else of an added one that ran. */
export function faultFor(world: World, component: AnyComponent, message: string): PluginError {
  const { owners, extras } = setupOf(world)
  const owner = owners.get(component)?.id ?? 'core'
  const added = extras.includes(owner)
    ? []
    : [...world.pass.ran].filter((id) => extras.includes(id))
  const [suspect = owner, ...others] = added.reverse()
  const doubt =
    others.length > 0 ? ` It may also have been ${others.map(quoted).join(' or ')}.` : ''
  return new PluginError(suspect, message + doubt)
}

export function isBlank(value: unknown, type?: FieldType): boolean {
  if (Array.isArray(type) && Array.isArray(value)) return value.every((number) => number === 0)
  return value === undefined || (type !== 'json' && !value)
}

function flawOf(world: World, value: unknown, type: FieldType): string | undefined {
  if (type === 'string')
    return typeof value === 'string' ? undefined : `a ${typeof value} and not text`
  if (type !== 'entity') return type === 'area' ? undefined : flawIn(value, DEEPEST_VALUE)
  return world.watcher?.isWatched(value as Entity)
    ? undefined
    : `${value}, which is no entity or is an unchanged tile`
}

function referTo(world: World, content: Content, copies: Content[]): ContentReference {
  const { core } = setupOf(world)
  const name = core.nameContent(world, content)
  if (name !== undefined) return { name }
  checkContent(core, content)
  copies.push(content)
  return { copy: copyKeyOf(content) }
}

function writeFields(
  world: World,
  table: Table,
  entity: Entity,
  copies: Content[],
): Record<string, unknown> {
  const { component } = table
  const fields: Record<string, unknown> = {}
  for (const [name, type] of table.fields) {
    const value = readField(table, entity, name, type)
    if (isBlank(value, type) && !Number.isNaN(value)) continue
    const flaw = flawOf(world, value, type)
    if (flaw)
      throw faultFor(
        world,
        component,
        `The field "${name}" of "${component.name}" was given ${flaw}. A save could not hold that.`,
      )
    if (type === 'entity') fields[name] = keyOf(world, value as Entity)
    else if (type === 'area') fields[name] = referTo(world, value as Content, copies)
    else
      fields[name] =
        type === 'json' && !component.immutable ? JSON.parse(JSON.stringify(value)) : value
  }
  return fields
}

/** Throws, naming the plug-in, if the entity holds something that could not be loaded again. */
export function savedRowOf(world: World, entity: Entity): Row {
  const { core, components: all } = setupOf(world)
  const copies: Content[] = []
  const components: Record<string, Record<string, unknown>> = {}
  for (const component of all.values()) {
    if (component === Key || !has(world, entity, component)) continue
    components[component.name] = writeFields(
      world,
      world.tables[component.slot] as Table,
      entity,
      copies,
    )
  }
  return {
    saved: { key: keyOf(world, entity), components: core.trim(world, entity, components) },
    copies,
  }
}
