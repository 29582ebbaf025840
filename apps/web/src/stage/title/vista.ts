import type { Layout } from '../scene.ts'

/** Where the parts of the landscape lie, in the stage's pixels. */
export interface Vista {
  readonly width: number
  readonly height: number
  /** The far shore of the lake. */
  readonly horizon: number
  /** Where the trainer's feet are. */
  readonly ground: number
  /** How far across the sun rises. */
  readonly sun: number
}

/** The picture fills the canvas, and keeps its subject in the part that no menu covers. */
export function vistaFor({ width, height, free }: Layout): Vista {
  const isTall = height > width
  const ground = isTall
    ? Math.min(height - 12, Math.max(free.y + free.height + 10, height * 0.5))
    : height - 16
  return {
    width,
    height,
    ground: Math.round(ground),
    horizon: Math.round(ground - Math.min(isTall ? 110 : 130, ground * 0.33)),
    sun: Math.round(free.x + free.width * 0.47),
  }
}

/** The height of the highest mountain. */
export function summitOf({ horizon }: Vista): number {
  return Math.min(140, horizon * 0.5)
}
