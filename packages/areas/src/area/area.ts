import type { Json, JsonObject } from '@tallgrass/engine'
import type { Artwork } from './artwork.ts'

/** A cell of an area, counted from 0 at the top left. */
export interface Cell {
  readonly x: number
  readonly y: number
}

export interface Rect extends Cell {
  readonly width: number
  readonly height: number
}

export type { Json, JsonObject }

/** A place where an encounter waits. `type` is the id of its encounter type. */
export interface Site extends Cell {
  readonly type: string
  /** Lets saved games know it again after any edit. Without one, its name, properties or cell serve. */
  readonly id?: string
  readonly properties?: JsonObject
}

/** Scenery that spans several cells, such as a house. The rectangle is its footprint. */
export interface Decor extends Rect {
  readonly sprite: string
}

/** What every reader and generator yields. It is plain JSON, so a save can carry it as it is. */
export interface Area {
  readonly id: string
  readonly name: string
  readonly width: number
  readonly height: number
  readonly start: Cell
  /** `plots` draws a cell as a scene of 4 x 4 tiles, `tiles` as one tile. */
  readonly style: 'plots' | 'tiles'
  /** Picks the colours of the scenery and the backdrop of battles. */
  readonly theme: string
  /** Rows of `TERRAIN` symbols. Without them the whole area is grass. */
  readonly terrain?: readonly string[]
  /** Further symbols that `terrain` uses, and the id of the `defineTerrain` that each stands for. */
  readonly terrains?: Readonly<Record<string, string>>
  /** Whether a cell has room for the trainer and whatever stands there; see `isRoomy`. */
  readonly roomy?: boolean
  /** Cells by name, at which doors and exits arrive. */
  readonly anchors?: Readonly<Record<string, Cell>>
  /** A letter grid in lower case, and the encounter type of each letter that has one. */
  readonly grid?: {
    readonly rows: readonly string[]
    readonly legend: Readonly<Record<string, string>>
  }
  /** Sites placed one by one. `sitesOf` lists them together with the grid's. */
  readonly objects: readonly Site[]
  readonly decor?: readonly Decor[]
  readonly artwork?: Artwork
  /** Whatever the campaign wants to know about the area. */
  readonly properties?: JsonObject
}

/**
 * In a roomy area nothing is solid, and a cell is revealed only by standing on it. An area that
 * does not say is roomy if it is drawn as plots.
 */
export function isRoomy(area: Area): boolean {
  return area.roomy ?? area.style === 'plots'
}

/** Every site of the area, in an order that never changes: their keys follow from it. */
export function sitesOf(area: Area): Site[] {
  const sites: Site[] = []
  const { rows = [], legend = {} } = area.grid ?? {}
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const type = legend[row[x]]
      if (type) sites.push({ type, x, y })
    }
  })
  return sites.concat(area.objects)
}
