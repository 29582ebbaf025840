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
  private readonly blocks = new Map<AnyComponent, Set<number>>()
  private readonly shadows: Shadow[] = []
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
    this.cover(component, entity - (entity % BLOCK))
  }

  forget(entity: Entity): void {
    if (!this.watched.delete(entity)) return
    for (const component of this.componentsOf(entity)) this.changes.components.add(component)
    this.changes.changed.delete(entity)
    this.changes.despawned.add(entity)
  }

  takeChanges(): Changes {
    for (const shadow of this.shadows) {
      if (shadow.capacity !== shadow.table.capacity) findColumn(shadow)
      if (Array.isArray(shadow.held)) this.compareValues(shadow, shadow.held)
      else this.compareWords(shadow, shadow.held)
    }
    const { changes } = this
    this.changes = noChanges()
    return changes
  }

  private componentsOf(entity: Entity): AnyComponent[] {
    const all = this.world.tables.flatMap((table) => table?.component ?? [])
    return all.filter((component) => has(this.world, entity, component))
  }

  private cover(component: AnyComponent, first: Entity): void {
    const covered = this.blocks.get(component) ?? new Set()
    const table = this.world.tables[component.slot] as Table
    if (covered.has(first) || first >= table.capacity) return
    this.blocks.set(component, covered.add(first))
    for (const [field, type] of table.fields) {
      const { byteLength } = table.columns[field] as Uint8Array
      const held = holdsNumbers(type)
        ? new Int32Array(((byteLength / table.capacity) * BLOCK) / 4)
        : []
      const looksInside = type === 'json' && !component.immutable
      this.shadows.push({ table, field, first, held, live: held, capacity: 0, looksInside })
    }
  }

  private note({ table }: Shadow, entity: Entity): void {
    if (!this.watched.has(entity) || !has(this.world, entity, table.component)) return
    this.changes.changed.add(entity)
    this.changes.components.add(table.component)
  }

  private compareValues(shadow: Shadow, held: unknown[]): void {
    const { first, looksInside } = shadow
    const column = shadow.live as unknown[]
    for (let index = 0; index < BLOCK; index++) {
      const value = column[first + index]
      const imprint =
        looksInside && value && this.watched.has(first + index) ? imprintOf(value) : value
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
