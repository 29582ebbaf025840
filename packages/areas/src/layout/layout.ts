import type { Area, Cell, JsonObject } from '../area/area.ts'
import type { Place } from '../reading/file-error.ts'

/** Something that an author has put on a map, before its class is looked up. */
export interface LaidObject {
  readonly class: string
  readonly name: string
  /** What a save knows it by if it has no name. */
  readonly serial?: number
  /** Where it stands. For scenery, that is the middle of its bottom row. */
  readonly cell: Cell
  /** All that it covers, row by row. */
  readonly cells: readonly Cell[]
  /** Each of its cells has one, whatever its class. */
  readonly repeats?: boolean
  readonly properties: JsonObject
  readonly place: Place
}

/** A campaign's map as it was drawn or painted. `settleLayout` makes an area of it. */
export interface Layout {
  readonly file: string
  readonly ground: Omit<Area, 'start' | 'objects' | 'theme'> & { readonly terrain: string[] }
  /** The line of each of the map's own properties, where that is known. */
  readonly lines?: ReadonlyMap<string, number>
  readonly objects: readonly LaidObject[]
  /** Each begins with its file and line. */
  readonly problems: readonly string[]
  readonly notices: readonly string[]
}

/** The classes that are no encounter types. */
export const PLAIN_CLASSES: readonly string[] = ['start', 'anchor', 'decor']
