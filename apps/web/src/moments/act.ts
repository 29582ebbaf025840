import type { ComponentChildren } from 'preact'
import type { Surface } from '../stage/surface.ts'

/** One instant of an act. Lengths are in the theatre's pixels. */
export interface Frame {
  /** Milliseconds into the act, as it plays at normal speed. */
  readonly t: number
  readonly width: number
  readonly height: number
  /** Where a lone figure's feet go. */
  readonly x: number
  readonly y: number
}

/** A moment that takes over the window. All that it shows follows from the frame. */
export interface Act {
  /** Its class, and its name for a screen reader. */
  readonly id: string
  readonly label: string
  readonly ms: number
  /** The least real time that it takes, however high the speed. */
  readonly leastMs?: number
  /** The instants that stand for it when it may not move. An act without them cannot flash. */
  readonly stills?: readonly number[]
  readonly cues: readonly (readonly [t: number, sound: () => void])[]
  paintBehind(surface: Surface, frame: Frame): void
  paintInFront?(surface: Surface, frame: Frame): void
  cast(frame: Frame): ComponentChildren
}

export interface Pace {
  readonly speed: number
  readonly reducedMotion: boolean
}

/** Acts are timed to flash under three times a second up to this speed. Above it, they stand still. */
const FASTEST_MOVING = 2
const FRAME_MS = 1000 / 30

export function isStill({ stills }: Pick<Act, 'stills'>, pace: Pace): boolean {
  return stills !== undefined && (pace.reducedMotion || pace.speed > FASTEST_MOVING)
}

/** The instant to show, once `t` of the act has gone by. */
export function playhead(act: Pick<Act, 'stills'>, t: number, pace: Pace): number {
  const { stills } = act
  if (!stills || !isStill(act, pace)) return Math.floor(t / FRAME_MS) * FRAME_MS
  const reached = pace.speed > FASTEST_MOVING ? stills : stills.filter((still) => still <= t)
  return reached.at(-1) ?? stills[0]
}

/** How far `t` is from one instant to another, from 0 to 1. */
export function between(t: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (t - from) / (to - from)))
}

/** The same, slowing as it arrives. */
export function arriving(t: number, from: number, to: number): number {
  return 1 - (1 - between(t, from, to)) ** 3
}
