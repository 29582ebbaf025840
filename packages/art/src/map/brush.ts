import type { Cell, Rect } from '@tallgrass/areas'

/** A tile's side, in pixels. */
export const TILE = 16

/** The symbol that a game's view has for a cell under the fog. */
export const HIDDEN = '?'

/** A frame of the atlas, placed by the middle of its bottom edge. */
export interface Prop extends Cell {
  readonly frame: string
}

/** The art in a theme's colours, and how it gets onto a canvas or any other kind of picture. */
export interface Stamps<Target> {
  paint(target: Target, frame: string, left: number, top: number): void
  /** Paints one part of a frame, where it would lie if the whole frame were painted. */
  paintPart(target: Target, frame: string, left: number, top: number, part: Rect): void
  /** Paints a frame with the middle of its bottom edge at a point. */
  stand(target: Target, frame: string, x: number, y: number): void
}

export interface TerrainBrush<Target> {
  readonly sheet: Stamps<Target>
  readonly surface: Target
  readonly beat: number
}

/** The frame of tall grass in a column, so that the wind crosses a field in waves. */
export function swayAt(x: number, beat: number): number {
  return (beat - Math.floor(x / (2 * TILE))) & 3
}
