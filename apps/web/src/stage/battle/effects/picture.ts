import type { Cell, Rect } from '@tallgrass/areas'
import type { ElementName } from '@tallgrass/pokemon'
import type { Raster } from '../raster.ts'
import type { Ink } from './ink.ts'

/** The middle of a figure at rest. */
export interface Spot extends Cell {
  /** The row that it stands on. */
  readonly ground: number
  /** Half its height. */
  readonly radius: number
}

/** Who does what to whom. What happens to one figure has it as both user and target. */
export interface Cast {
  readonly user: Spot
  readonly target: Spot
  /** 1 if the user faces right, and -1 if left. */
  readonly forward: number
  readonly box: Rect
  readonly element: ElementName
  /** About 1, and more for a stronger move. */
  readonly size: number
}

/** One frame of a picture. */
export interface Shot extends Cast {
  /** From 0 to 1. */
  readonly t: number
  readonly ink: Ink
  /** Over the figures, and under them. */
  readonly front: Raster
  readonly behind: Raster
  /** A point this far forward of the target and below it, scaled by `size`. */
  at(x: number, y: number): Cell
  /** A point on the way from the user's mouth (0) to the target (1), some pixels to one side. */
  along(share: number, aside?: number): Cell
}

/** How far the user is from its place, at a time from 0 to 1. */
export type Motion = (cast: Cast, t: number) => Cell

/** An animation. It keeps no state, so any frame of it can be painted by itself. */
export interface Picture {
  paint(shot: Shot): void
  readonly motion?: Motion
  /** In pixels, as it lands. */
  readonly shake?: number
  /** Paints over the target's own picture. */
  coat?(raster: Raster, body: Rect, t: number): void
}
