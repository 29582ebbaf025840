// The outlined shapes that pictures are built from. Matter is lit from the top left, and energy from within.
import type { Cell } from '@tallgrass/areas'
import type { Color, Raster } from '../raster.ts'
import {
  around,
  type Blob,
  bearing,
  between,
  corners,
  frame,
  jitter,
  series,
  shift,
} from './geometry.ts'
import { type Ink, WHITE } from './ink.ts'

/** A coat of paint: its share of the radius, pixels added to that, and its share of a move towards the light. */
type Layer = readonly [color: Color, scale: number, grow: number, lean: number]

function energy({ line, shade, base, light }: Ink): Layer[] {
  return [
    [line, 1, 1, 0],
    [shade, 1, 0, 0],
    [base, 0.84, 0, 0],
    [light, 0.58, 0, 0],
    [WHITE, 0.3, 0, 0],
  ]
}

function matter({ line, shade, base, light }: Ink): Layer[] {
  return [
    [line, 1, 1, 0],
    [shade, 1, 0, 0],
    [base, 0.8, 0, 0.14],
    [light, 0.42, 0, 0.32],
  ]
}

function bridge(raster: Raster, color: Color, from: Blob, to: Blob): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  if (length < 1) return
  const [x, y] = [(from.y - to.y) / length, (to.x - from.x) / length]
  raster.polygon(color, [
    shift(from, x * from.r, y * from.r),
    shift(to, x * to.r, y * to.r),
    shift(to, -x * to.r, -y * to.r),
    shift(from, -x * from.r, -y * from.r),
  ])
}

function lay(raster: Raster, layers: Layer[], blobs: readonly Blob[], isJoined: boolean): void {
  const seen = blobs.filter(({ r }) => r >= 0.4)
  for (const [color, scale, grow, lean] of layers) {
    let last: Blob | undefined
    for (const { x, y, r } of seen) {
      const disc = { x: Math.round(x - r * lean), y: Math.round(y - r * lean), r: r * scale + grow }
      raster.oval(color, disc, disc.r)
      if (isJoined && last) bridge(raster, color, last, disc)
      last = disc
    }
  }
}

/** Balls of energy, which merge where they touch. */
export function glow(raster: Raster, ink: Ink, blobs: readonly Blob[]): void {
  lay(raster, energy(ink), blobs, false)
}

/** A mass of flame or spray, with one bright core. `make` draws it at a scale, from 1 for the rim down. */
export function billow(raster: Raster, ink: Ink, make: (scale: number) => readonly Blob[]): void {
  for (const [color, scale, grow] of energy(ink))
    lay(raster, [[color, scale, grow, 0]], make(scale), false)
}

/** A stroke of energy through these discs. */
export function streak(raster: Raster, ink: Ink, blobs: readonly Blob[]): void {
  lay(raster, energy(ink), blobs, true)
}

/** Balls of matter, which merge where they touch. */
export function cloud(raster: Raster, ink: Ink, blobs: readonly Blob[]): void {
  lay(raster, matter(ink), blobs, false)
}

/** A rounded body through these discs: a vine, a finger, a handle. */
export function limb(raster: Raster, ink: Ink, blobs: readonly Blob[]): void {
  lay(raster, matter(ink), blobs, true)
}

/** A plain line with no outline. */
export function line(raster: Raster, color: Color, points: readonly Cell[], radius = 0.6): void {
  const blobs = points.map(({ x, y }) => ({ x, y, r: radius }))
  lay(raster, [[color, 1, 0, 0]], blobs, true)
}

export function solid(raster: Raster, ink: Ink, outline: readonly Cell[], fill = ink.base): void {
  for (const step of [-1, 1]) {
    raster.polygon(
      ink.line,
      outline.map((corner) => shift(corner, step, 0)),
    )
    raster.polygon(
      ink.line,
      outline.map((corner) => shift(corner, 0, step)),
    )
  }
  raster.polygon(fill, outline)
}

export function hoop(
  raster: Raster,
  ink: Ink,
  at: Cell,
  radiusX: number,
  radiusY: number,
  thickness: number,
): void {
  if (Math.min(radiusX, radiusY) < 2 || thickness < 1) return
  raster.oval(ink.line, at, radiusX + 1, radiusY + 1, thickness + 2)
  raster.oval(ink.base, at, radiusX, radiusY, thickness)
  raster.oval(ink.light, at, radiusX - 1, radiusY - 1, thickness / 2)
}

/** The jagged star of an impact. */
export function burst(raster: Raster, ink: Ink, at: Cell, radius: number, points = 9): void {
  if (radius < 2) return
  const outline = (scale: number): Cell[] =>
    series(points * 2, (_, index) => {
      const reach = index % 2 ? 0.48 : 0.88 + jitter(index, points) * 0.2
      return around(at, index / points / 2 + 0.03, radius * scale * reach)
    })
  solid(raster, ink, outline(1))
  raster.polygon(ink.light, outline(0.74))
  raster.polygon(WHITE, outline(0.46))
}

/** A four-pointed gleam. */
export function twinkle(raster: Raster, ink: Ink, at: Cell, radius: number): void {
  if (radius < 2) return
  const outline = (scale: number): Cell[] =>
    series(8, (_, index) => around(at, index / 8, radius * scale * (index % 2 ? 0.3 : 1)))
  solid(raster, ink, outline(1), ink.light)
  raster.polygon(WHITE, outline(0.65))
}

/** A faceted point. */
export function crystal(raster: Raster, ink: Ink, foot: Cell, tip: Cell, half: number): void {
  const length = Math.hypot(tip.x - foot.x, tip.y - foot.y)
  if (length < 3) return
  const place = frame(foot, 1, bearing(foot, tip))
  const waist = length * 0.5
  solid(
    raster,
    ink,
    corners(place, [0, -half * 0.8, waist, -half, length, 0, waist, half, 0, half * 0.8]),
  )
  raster.polygon(
    ink.light,
    corners(place, [0, -half * 0.8, waist, -half, length, 0, waist, -half * 0.3, 0, -half * 0.3]),
  )
  raster.polygon(
    ink.shade,
    corners(place, [0, half * 0.8, waist, half, length, 0, waist, half * 0.35, 0, half * 0.3]),
  )
  line(raster, WHITE, [
    place(waist * 0.6, -half * 0.3),
    place(waist, -half * 0.3),
    place(length - 2, 0),
  ])
}

export function boulder(raster: Raster, ink: Ink, at: Cell, radius: number, seed: number): void {
  if (radius < 2) return
  const outline = series(7, (_, index) =>
    around(at, index / 7 + jitter(seed) * 0.05, radius * (0.92 + jitter(index, seed) * 0.16)),
  )
  const peak = shift(at, -radius * 0.1, -radius * 0.1)
  solid(raster, ink, outline)
  raster.polygon(ink.shade, [between(peak, outline[1], 0.3), ...outline.slice(0, 4)])
  raster.polygon(ink.light, [peak, ...outline.slice(4)])
}
