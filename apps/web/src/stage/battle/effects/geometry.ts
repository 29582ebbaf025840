import type { Cell } from '@tallgrass/areas'
import { scatter } from '../pixel-brush.ts'

export const TURN = Math.PI * 2

/** A disc. */
export interface Blob extends Cell {
  readonly r: number
}

/** Turns a drawing's own coordinates into the canvas's. */
export type Frame = (x: number, y: number) => Cell

export function blob({ x, y }: Cell, r: number): Blob {
  return { x, y, r }
}

/** 0 until `from`, 1 after `to`. */
export function phase(t: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (t - from) / (to - from)))
}

/** The same, fast at first. */
export function swell(t: number, from: number, to: number): number {
  return 1 - (1 - phase(t, from, to)) ** 3
}

/** 0 at both ends and 1 in the middle. */
export function hump(share: number): number {
  return Math.sin(Math.max(0, Math.min(1, share)) * Math.PI)
}

/** A fixed number between -1 and 1. */
export function jitter(index: number, salt = 0): number {
  return scatter(index, salt) * 2 - 1
}

export function shift({ x, y }: Cell, right: number, down: number): Cell {
  return { x: x + right, y: y + down }
}

/** On a throw from one point to another, which rises by `lift`. */
export function between(from: Cell, to: Cell, share: number, lift = 0): Cell {
  const rise = 4 * share * (1 - share) * lift
  return shift(from, (to.x - from.x) * share, (to.y - from.y) * share - rise)
}

export function around(centre: Cell, turns: number, radiusX: number, radiusY = radiusX): Cell {
  return shift(centre, Math.cos(turns * TURN) * radiusX, Math.sin(turns * TURN) * radiusY)
}

export function feet({ x, ground }: { x: number; ground: number }): Cell {
  return { x, y: ground - 4 }
}

/** `count` things, made from shares that run from 0 to 1. */
export function series<T>(count: number, make: (share: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index / Math.max(1, count - 1), index))
}

export function curve(from: Cell, pull: Cell, to: Cell, share: number): Cell {
  return between(between(from, pull, share), between(pull, to, share), share)
}

/** A drawing turned clockwise, then mirrored if `forward` is -1. */
export function frame(origin: Cell, scale: number, turns = 0, forward = 1): Frame {
  const [cos, sin] = [Math.cos(turns * TURN) * scale, Math.sin(turns * TURN) * scale]
  return (x, y) => shift(origin, (x * cos - y * sin) * forward, x * sin + y * cos)
}

/** The turns that point from one place to another. */
export function bearing(from: Cell, to: Cell): number {
  return Math.atan2(to.y - from.y, to.x - from.x) / TURN
}

/** Corners from a list of x, y, x, y... */
export function corners(place: Frame, numbers: readonly number[]): Cell[] {
  return series(numbers.length / 2, (_, index) => place(numbers[index * 2], numbers[index * 2 + 1]))
}

/** Far enough from a figure's middle to clear it. */
export function clearance({ radius }: { radius: number }): number {
  return Math.max(44, Math.min(72, radius + 12))
}
