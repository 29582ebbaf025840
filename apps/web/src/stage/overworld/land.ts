import type { Cell, Rect } from '@tallgrass/areas'
import type { AreaView, ThingView } from '@tallgrass/overworld'
import type { Container } from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { Timeline } from '../timeline.ts'

export { swayAt, symbolIn, TILE } from '@tallgrass/art/map'

/** What a land draws with, and into. */
export interface MapContext {
  readonly atlas: Atlas
  readonly timeline: Timeline
  readonly ground: Container
  /** Sorted by the y of each child's feet. */
  readonly standing: Container
  readonly sky: Container
}

/** The scenery and fog of one area, in one style. Points are in pixels from its top left corner. */
export interface Land {
  readonly cellSize: number
  /** If cells are not square. */
  readonly cellHeight?: number
  readonly stepMs: number
  show(area: AreaView): void
  /** Draws what the camera sees, and frees what it has left behind. `detail` is the zoom's. */
  update(seen: Rect, detail: number): void
  /** Where the feet of a thing on this cell go. */
  footing(cell: Cell, role: 'trainer' | 'thing'): Cell
  /** Whether the scenery stands for this thing, which then needs no figure. */
  depicts(thing: ThingView): boolean
  /** The top left corner of the tall grass that feet at this point stand in. */
  grassAt(feet: Cell): Cell | undefined
  isWater?(feet: Cell): boolean
  /** Whether fog lies beside a cell, and so hangs over it. */
  isOverhung?(cell: Cell): boolean
  destroy(): void
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

const BEAT_MS = 280

/** Which of the four frames of ripples and swaying is showing. */
export function beatOf(timeline: Timeline): number {
  return timeline.reducedMotion ? 0 : Math.floor(timeline.elapsed / BEAT_MS) % 4
}
