import type { Cell, Rect } from './area.ts'

/** One image cut into tiles. A collection of images becomes one tileset for each image. */
export interface Tileset {
  readonly firstId: number
  readonly count: number
  readonly columns: number
  readonly tileWidth: number
  readonly tileHeight: number
  readonly margin: number
  readonly spacing: number
  readonly offset: Cell
  /** A `data:` URL, so that the area carries its own pictures; absent if the file was missing. */
  readonly image?: string
  /** A colour of the image, as `#rrggbb`, that is drawn as transparent. */
  readonly transparent?: string
  /** In place of `image`: the `firstId` of a tileset that holds the same one. */
  readonly imageOf?: number
  /** The corner of the part of the image that is used. */
  readonly crop?: Cell
  /** In a tile layer, its tiles are scaled to the size of a cell. */
  readonly fitsCell?: boolean
  /** A scaled tile keeps its proportions, in the middle of its box. */
  readonly keepsShape?: boolean
}

export interface TileLayer {
  readonly name: string
  /** How many cells are not empty. */
  readonly tiles: number
  readonly visible: boolean
  readonly opacity: number
  /** Multiplies its colours, as `#rrggbbaa`. */
  readonly tint?: string
  /** In pixels. */
  readonly offset: Cell
  /** Drawn over the figures, as roofs and treetops are. */
  readonly above?: boolean
  /** Tile ids with their flip bits, packed; `unpackLayer` reads them. */
  readonly data: string
}

/** A rectangle in pixels, turned clockwise about its top left corner by some degrees. */
export interface Box extends Rect {
  readonly rotation?: number
}

export interface Lettering {
  readonly text: string
  readonly font: string
  /** In pixels. */
  readonly size: number
  /** As `#rrggbbaa`. */
  readonly color: string
  readonly styles: readonly ('bold' | 'italic' | 'underline' | 'strikeout' | 'wrap')[]
  /** Where it lies in its box: 0 is left or top, and 1 is right or bottom. */
  readonly align: Cell
}

/** A tile or some text, placed freely. */
export interface Stamp extends Box {
  /** A tile id with its flip bits. */
  readonly tile?: number
  readonly lettering?: Lettering
  readonly opacity?: number
  /** Over the figures, or under them. If absent, it hides those who stand behind its foot. */
  readonly above?: boolean
}

/** What an object layer or an image layer shows. */
export interface StampLayer extends Pick<TileLayer, 'opacity' | 'tint'> {
  /** How many tile layers lie beneath it. */
  readonly level: number
  /** In the order of drawing. */
  readonly stamps: readonly Stamp[]
  /** Its stamps repeat across the area, or down it. */
  readonly repeatX?: boolean
  readonly repeatY?: boolean
}

/** The tiles that are shown in turn in place of one. A frame of no length ends the animation. */
export interface TileAnimation {
  readonly id: number
  readonly frames: readonly { readonly id: number; readonly ms: number }[]
}

/** The pictures of an area that brings its own, as a Tiled map does. */
export interface Artwork {
  readonly tileWidth: number
  readonly tileHeight: number
  /** In ascending order of ids. */
  readonly tilesets: readonly Tileset[]
  readonly layers: readonly TileLayer[]
  readonly stampLayers?: readonly StampLayer[]
  readonly animations?: readonly TileAnimation[]
  /** The order in which a layer's tiles are drawn, if not right-down. */
  readonly order?: 'right-up' | 'left-down' | 'left-up'
  /** As `#rrggbbaa`. */
  readonly background?: string
}
