import type { Entity, FieldType } from '../ecs/component.ts'
import type { Table } from '../ecs/stores.ts'

/** A field of numbers, which is compared as plain words of memory. */
interface Words {
  readonly bytesEach: number
  readonly live: Int32Array
  readonly held: Int32Array
}

/** A field of text or JSON. */
interface Values {
  readonly live: unknown[]
  readonly held: unknown[]
  /** Its values may be changed in place. */
  readonly looksInside: boolean
}

function holdsNumbers(type: FieldType): boolean {
  return type !== 'string' && type !== 'json' && type !== 'area'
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

/** The first of each run of consecutive entities, and the one after its last. */
function runsOf(entities: Iterable<Entity>): number[] {
  const runs: number[] = []
  for (const entity of Int32Array.from(entities).sort()) {
    if (runs.at(-1) === entity) runs[runs.length - 1]++
    else runs.push(entity, entity + 1)
  }
  return runs
}

/** What a component's store held, for its watched entities, when it was last looked at. */
export class Shadow {
  private readonly table: Table
  private readonly onChange: (entity: Entity) => void
  private readonly holders = new Set<Entity>()
  private runs: number[] | undefined
  private words: Words[] = []
  private readonly values: Values[]
  private capacity = 0

  constructor(table: Table, onChange: (entity: Entity) => void) {
    this.table = table
    this.onChange = onChange
    this.values = table.fields
      .filter(([, type]) => !holdsNumbers(type))
      .map(([field, type]) => ({
        live: table.columns[field] as unknown[],
        held: [],
        looksInside: type === 'json' && !table.component.immutable,
      }))
  }

  /** Says whether an entity is to be compared from now on. */
  follow(entity: Entity, isHolder: boolean): void {
    if (isHolder === this.holders.has(entity)) return
    if (isHolder) this.holders.add(entity)
    else this.holders.delete(entity)
    this.runs = undefined
  }

  /** Reports each entity whose fields differ from the last look, at least once. */
  compare(): void {
    if (this.holders.size === 0) return
    if (this.capacity !== this.table.capacity) this.findColumns()
    this.runs ??= runsOf(this.holders)
    for (const field of this.words) this.compareWords(field, this.runs)
    for (const field of this.values) this.compareValues(field, this.runs)
  }

  /** A table that grows gets new columns. */
  private findColumns(): void {
    const { fields, columns, capacity } = this.table
    this.capacity = capacity
    this.words = fields
      .filter(([, type]) => holdsNumbers(type))
      .map(([field], index) => {
        const { buffer } = columns[field] as Uint8Array
        const held = new Int32Array(buffer.byteLength / 4)
        held.set(this.words[index]?.held ?? [])
        return { bytesEach: buffer.byteLength / capacity, live: new Int32Array(buffer), held }
      })
  }

  private compareValues({ live, held, looksInside }: Values, runs: readonly number[]): void {
    for (let run = 0; run < runs.length; run += 2) {
      for (let entity = runs[run]; entity < runs[run + 1]; entity++) {
        const imprint = looksInside ? imprintOf(live[entity]) : live[entity]
        if (imprint === held[entity]) continue
        held[entity] = imprint
        this.onChange(entity)
      }
    }
  }

  private compareWords(field: Words, runs: readonly number[]): void {
    const { bytesEach, live, held } = field
    for (let run = 0; run < runs.length; run += 2) {
      const end = (runs[run + 1] * bytesEach + 3) >> 2
      for (let index = (runs[run] * bytesEach) >> 2; index < end; index++) {
        if (live[index] !== held[index]) this.noteWord(field, index)
      }
    }
  }

  /** A word may hold the fields of several entities, or part of one's. */
  private noteWord({ bytesEach, live, held }: Words, index: number): void {
    for (let byte = 0; byte < 4; byte++) {
      if ((((live[index] ^ held[index]) >>> (byte * 8)) & 0xff) === 0) continue
      const entity = Math.floor((index * 4 + byte) / bytesEach)
      if (this.holders.has(entity)) this.onChange(entity)
    }
    held[index] = live[index]
  }
}
