import type { AnyComponent, Entity, FieldType } from '../ecs/component.ts'
import { has } from '../ecs/entities.ts'
import type { Table } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'

/** Entities are compared this many at a time, as plain words of memory. */
const BLOCK = 32

/** What one field of a block of entities held when it was last looked at. */
interface Shadow {
  readonly table: Table
  readonly field: string
  readonly first: Entity
  /** Words for a field of numbers, or else the values themselves. */
  readonly held: Int32Array | unknown[]
  /** The block's words as they are now, or its whole column, for a table of this `capacity`. */
  live: Int32Array | unknown[]
  capacity: number
  /** Its values may be changed in place. */
  readonly looksInside: boolean
}

/** The shadows of one component's fields for a block of entities. */
interface Block {
  readonly component: AnyComponent
  readonly first: Entity
  readonly shadows: readonly Shadow[]
  /** Whether any watched entity there has the component. Undefined once that may have changed. */
  isInUse: boolean | undefined
}

/** What has happened to the watched entities since the last look. */
export interface Changes {
  readonly changed: Set<Entity>
  readonly despawned: Set<Entity>
  readonly components: Set<AnyComponent>
}

function noChanges(): Changes {
  return { changed: new Set(), despawned: new Set(), components: new Set() }
}

function holdsNumbers(type: FieldType): boolean {
  return type !== 'string' && type !== 'json' && type !== 'area'
}

function shadowsOf(table: Table, first: Entity): Shadow[] {
  return [...table.fields].map(([field, type]) => {
    const { byteLength } = table.columns[field] as Uint8Array
    const held = holdsNumbers(type)
      ? new Int32Array(((byteLength / table.capacity) * BLOCK) / 4)
      : []
    const looksInside = type === 'json' && !table.component.immutable
    return { table, field, first, held, live: held, capacity: 0, looksInside }
  })
}

function findColumn(shadow: Shadow): void {
  const { table, field, first, held } = shadow
  const column = table.columns[field]
  shadow.capacity = table.capacity
  shadow.live = Array.isArray(column)
    ? column
    : new Int32Array(column.buffer, (first / BLOCK) * held.length * 4, held.length)
}

/** A value that may be changed in place is compared by what it holds. */
function imprintOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  try {
    return `\0${JSON.stringify(value)}`
  } catch {
    return value
  }
}

/**
 * Finds the entities that a save must write again. Systems write straight into the stores, which
 * tell nobody, so it keeps a copy of their values and compares.
 */
export class Watcher {
  private readonly world: World
  private readonly watched = new Set<Entity>()
  private readonly covered = new Map<AnyComponent, Map<Entity, Block>>()
  private readonly blocks: Block[] = []
  private changes = noChanges()

  constructor(world: World) {
    this.world = world
  }

  isWatched(entity: Entity): boolean {
    return this.watched.has(entity)
  }

  watch(entity: Entity): void {
    this.watched.add(entity)
    for (const component of this.componentsOf(entity)) this.touch(entity, component)
  }

  /** An entity has gained, lost or been given anew a component. */
  touch(entity: Entity, component: AnyComponent): void {
    if (!this.watched.has(entity)) return
    this.changes.changed.add(entity)
    this.changes.components.add(component)
    this.review(component, entity)
  }

  forget(entity: Entity): void {
    if (!this.watched.delete(entity)) return
    for (const component of this.componentsOf(entity)) {
      this.changes.components.add(component)
      this.review(component, entity)
    }
    this.changes.changed.delete(entity)
    this.changes.despawned.add(entity)
  }

  takeChanges(): Changes {
    for (const block of this.blocks) {
      block.isInUse ??= this.isInUse(block)
      if (block.isInUse) for (const shadow of block.shadows) this.compare(shadow)
    }
    const { changes } = this
    this.changes = noChanges()
    return changes
  }

  private componentsOf(entity: Entity): AnyComponent[] {
    const all = this.world.tables.flatMap((table) => table?.component ?? [])
    return all.filter((component) => has(this.world, entity, component))
  }

  private holds(entity: Entity, component: AnyComponent): boolean {
    return this.watched.has(entity) && has(this.world, entity, component)
  }

  private isInUse({ component, first }: Block): boolean {
    for (let entity = first; entity < first + BLOCK; entity++) {
      if (this.holds(entity, component)) return true
    }
    return false
  }

  /** Has the next look decide whether the entity's block is worth comparing. */
  private review(component: AnyComponent, entity: Entity): void {
    const first = entity - (entity % BLOCK)
    const table = this.world.tables[component.slot] as Table
    const blocks = this.covered.get(component) ?? new Map<Entity, Block>()
    const known = blocks.get(first)
    if (known) known.isInUse = undefined
    if (known || first >= table.capacity) return
    const block = { component, first, shadows: shadowsOf(table, first), isInUse: undefined }
    this.covered.set(component, blocks.set(first, block))
    this.blocks.push(block)
  }

  private note({ table }: Shadow, entity: Entity): void {
    if (!this.holds(entity, table.component)) return
    this.changes.changed.add(entity)
    this.changes.components.add(table.component)
  }

  private compare(shadow: Shadow): void {
    if (shadow.capacity !== shadow.table.capacity) findColumn(shadow)
    if (Array.isArray(shadow.held)) this.compareValues(shadow, shadow.held)
    else this.compareWords(shadow, shadow.held)
  }

  private compareValues(shadow: Shadow, held: unknown[]): void {
    const { table, first, looksInside } = shadow
    const column = shadow.live as unknown[]
    for (let index = 0; index < BLOCK; index++) {
      const value = column[first + index]
      // A column keeps the values of entities that have gone, whose ids are used again.
      const isLive = looksInside && value && this.holds(first + index, table.component)
      const imprint = isLive ? imprintOf(value) : value
      if (imprint === held[index]) continue
      held[index] = imprint
      this.note(shadow, first + index)
    }
  }

  private compareWords(shadow: Shadow, held: Int32Array): void {
    const words = shadow.live as Int32Array
    for (let index = 0; index < held.length; index++) {
      if (words[index] !== held[index]) this.noteWord(shadow, held, index)
    }
  }

  /** A word may hold the fields of several entities, or part of one's. */
  private noteWord(shadow: Shadow, held: Int32Array, index: number): void {
    const now = (shadow.live as Int32Array)[index]
    const bytesEach = held.byteLength / BLOCK
    for (let byte = 0; byte < 4; byte++) {
      if ((((now ^ held[index]) >>> (byte * 8)) & 0xff) === 0) continue
      this.note(shadow, shadow.first + Math.floor((index * 4 + byte) / bytesEach))
    }
    held[index] = now
  }
}
