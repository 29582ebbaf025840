import chart from './generated/chart.json' with { type: 'json' }
import { TYPELESS } from './move-shape.ts'

/** Type names, in the order of the engine's elements. A type is an index into this list. */
export const TYPES: readonly string[] = chart.types

/** The multiplier of one attacking type on one defending type. `TYPELESS` is neutral both ways. */
export function effectiveness(attack: number, defence: number): number {
  return attack === TYPELESS || defence === TYPELESS ? 1 : chart.halves[attack][defence] / 2
}
