import type { Cell, Rect } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { apart, boundsOf, type Land, overlaps, type Road, type Spot } from './land.ts'

/** How far the land reaches from a place, and from a road; and the sea from a bay's middle. */
const REACH = { place: 46, road: 33, bay: 23, islet: 15 }
/** Nothing further from a patch than this bears on it. */
const INFLUENCE = 130
const STRIDE = 3

/** What lies at a point. */
export interface Ground {
  /** Pixels inland; below 0, out to sea. */
  readonly height: number
  /** The place whose land this is. */
  readonly owner?: Spot
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share
}

function ease(share: number): number {
  return share * share * (3 - 2 * share)
}

/** Smooth noise from -1 to 1, whose hills are about `size` pixels across. */
export function swell(x: number, y: number, size: number, salt: number): number {
  const column = Math.floor(x / size)
  const row = Math.floor(y / size)
  const across = ease(x / size - column)
  const upper = mix(noise(column, row, salt), noise(column + 1, row, salt), across)
  const lower = mix(noise(column, row + 1, salt), noise(column + 1, row + 1, salt), across)
  return mix(upper, lower, ease(y / size - row)) / 2 ** 31 - 1
}

function fromLine(point: Cell, { from, to }: Road): number {
  const x = to.x - from.x
  const y = to.y - from.y
  const along = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y || 1)
  const share = Math.max(0, Math.min(1, along))
  return Math.sqrt((point.x - from.x - x * share) ** 2 + (point.y - from.y - y * share) ** 2)
}

/** Only what bears on a patch, so that its cost does not grow with the region. */
export function landNear(land: Land, patch: Rect): Land {
  const isNear = (...points: Cell[]): boolean => overlaps(patch, boundsOf(points, INFLUENCE))
  return {
    spots: land.spots.filter((spot) => isNear(spot)),
    roads: land.roads.filter(({ from, to }) => isNear(from, to)),
    bays: land.bays.filter((bay) => isNear(bay)),
    bounds: land.bounds,
  }
}

function warp(x: number, y: number, salt: number): number {
  return 11 * swell(x, y, 30, salt) + 4 * swell(x, y, 9, salt + 1)
}

export function groundAt({ spots, roads, bays }: Land, x: number, y: number): Ground {
  const point = { x: x + warp(x, y, 0), y: y + warp(x, y, 2) }
  let owner: Spot | undefined
  let nearest = INFLUENCE
  for (const spot of spots) {
    const distance = apart(point, spot)
    if (distance >= nearest) continue
    nearest = distance
    owner = spot
  }
  let height = REACH.place - nearest
  for (const road of roads)
    if (!road.isCrossing) height = Math.max(height, REACH.road - fromLine(point, road))
  for (const bay of bays) height = Math.min(height, apart(point, bay) - REACH.bay)
  if (owner && owner.place.theme !== 'ship')
    height = Math.max(height, REACH.islet - apart({ x, y }, owner))
  return { height, owner }
}

/** The ground of every pixel in a rectangle, from samples a few pixels apart. */
export function surveyOf(land: Land, rect: Rect): (x: number, y: number) => Ground {
  const [left, top] = [Math.floor(rect.x / STRIDE), Math.floor(rect.y / STRIDE)]
  const columns = Math.ceil(rect.width / STRIDE) + 2
  const samples = Array.from({ length: columns * (Math.ceil(rect.height / STRIDE) + 2) }, (_, at) =>
    groundAt(land, (left + (at % columns)) * STRIDE, (top + Math.floor(at / columns)) * STRIDE),
  )
  return (x, y) => {
    const column = Math.floor(x / STRIDE)
    const row = Math.floor(y / STRIDE)
    const at = (row - top) * columns + column - left
    const across = x / STRIDE - column
    const upper = mix(samples[at].height, samples[at + 1].height, across)
    const lower = mix(samples[at + columns].height, samples[at + columns + 1].height, across)
    return { height: mix(upper, lower, y / STRIDE - row), owner: samples[at].owner }
  }
}

/** A road's course, a pixel at a time. It winds, but meets its ends squarely. */
export function courseOf({ from, to, isCrossing }: Road): Cell[] {
  const length = Math.ceil(apart(from, to))
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length]
  return Array.from({ length }, (_, step) => {
    const point = { x: from.x + x * step, y: from.y + y * step }
    const bend = isCrossing ? 14 : 7 * swell(point.x, point.y, 17, 9)
    const aside = bend * Math.sin((Math.PI * step) / length)
    return { x: Math.round(point.x - y * aside), y: Math.round(point.y + x * aside) }
  })
}
