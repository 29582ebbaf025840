import type { Cell } from '@tallgrass/areas'
import { noise, pick } from '@tallgrass/art'
import type { Prop } from './props.ts'

/** A plot's side, in pixels. */
export const PLOT = 64
/** The trainer's feet. One lane runs north and south through them, and one east and west. */
export const CROSSING: Cell = { x: 32, y: 44 }
/** The feet of whatever waits on a plot: beside the crossing, and off both lanes. */
export const STAND: Cell = { x: 50, y: 31 }

export type PlotKind = 'scenery' | 'start' | 'city' | 'grass' | 'gate'

/** Rows of terrain symbols, with the top left tile at a point. */
export interface Patch extends Cell {
  readonly rows: readonly string[]
}

export interface PlotPlan {
  /** Painted in order, each over the last. */
  readonly patches: readonly Patch[]
  readonly props: readonly Prop[]
}

type Piece = Partial<PlotPlan>

function prop(frame: string, x: number, y: number): Piece {
  return { props: [{ frame, x, y }] }
}

function patch(x: number, y: number, ...rows: string[]): Piece {
  return { patches: [{ x, y, rows }] }
}

function merge(...pieces: Piece[]): PlotPlan {
  return {
    patches: pieces.flatMap(({ patches = [] }) => patches),
    props: pieces.flatMap(({ props = [] }) => props),
  }
}

/** Choices for the upper left quarter: 24 pixels by 32. */
const BESIDE_LANE: Piece[] = [
  prop('tree/0', 12, 31),
  prop('tree/1', 12, 30),
  merge(prop('tree/1', 11, 29), prop('bush/1', 16, 33)),
  prop('pine/0', 12, 32),
  prop('pond/0', 12, 30),
  merge(prop('boulder/0', 9, 22), prop('bush/0', 15, 30)),
  merge(patch(4, 2, '*'), prop('bush/1', 12, 32)),
]

/** The quarter where a thing may wait has scenery only at its back, whether or not one does. */
const BEHIND_STAND: Piece[] = [
  prop('tree/0', 53, 17),
  prop('tree/1', 52, 16),
  prop('pine/0', 54, 17),
  prop('boulder/0', 56, 12),
  patch(46, 0, '*'),
  {},
]

/** Below the lane there is room only for what is low. */
function lowerScenery(x: number): Piece[] {
  return [
    patch(x + 4, 48, '*'),
    patch(x + 4, 48, '*'),
    prop('paling', x + 12, 63),
    prop('bush/0', x + 10, 64),
    prop('boulder/1', x + 13, 64),
    {},
  ]
}

/** A trail crosses some borders. Both plots roll the same number, so their halves meet. */
function trail({ x, y }: Cell, seed: number, size: Cell, toDoor = false): Piece {
  const mark = (inside: boolean, roll: number): string => (inside && roll % 5 < 3 ? ':' : '.')
  const north = mark(y > 0, noise(x, y, seed))
  const south = mark(y < size.y - 1, noise(x, y + 1, seed))
  const west = mark(x > 0, noise(x, y, seed + 1))
  const east = mark(x < size.x - 1, noise(x + 1, y, seed + 1))
  const middle = toDoor || [north, south, west, east].includes(':') ? ':' : '.'
  const above = `...${north}...`
  const below = `...${south}...`
  return patch(
    -24,
    -16,
    above,
    above,
    above,
    west.repeat(2) + (toDoor ? ':' : west) + middle + east.repeat(3),
    below,
    below,
  )
}

/** What a plot holds. It depends on nothing but its arguments, so scenery stays where it is. */
export function planPlot(kind: PlotKind, cell: Cell, seed: number, size: Cell): PlotPlan {
  const choose = (pieces: Piece[], salt: number): Piece => pick(pieces, cell.x, cell.y, seed + salt)
  const ground = trail(cell, seed, size)
  const lower = merge(choose(lowerScenery(0), 2), choose(lowerScenery(40), 3))
  const scenery = merge(ground, choose(BESIDE_LANE, 4), choose(BEHIND_STAND, 5), lower)
  switch (kind) {
    case 'city':
      return merge(
        ground,
        patch(0, 16, '____', '____'),
        prop('small-shop', 13, 35),
        prop('small-hospital', 51, 35),
        patch(4, 48, '*'),
        patch(44, 48, '*'),
      )
    case 'start':
      return merge(
        trail(cell, seed, size, true),
        prop('small-house', 13, 34),
        prop('banner', 47, 32),
        prop('paling', 12, 63),
        patch(44, 48, '*'),
      )
    case 'gate':
      return merge(
        ground,
        patch(8, 16, '___', '___'),
        prop('gate', 32, 36),
        prop('lamp', 6, 34),
        prop('lamp', 58, 34),
        lower,
      )
    case 'grass':
      return merge(scenery, patch(8, 0, '.".', '.""', '"""', '"""'))
    case 'scenery':
      return scenery
  }
}
