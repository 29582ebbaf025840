import type { Cell, Rect } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import type { Journal, PlaceView } from '@tallgrass/overworld'

/** A place, at its point in the picture's pixels. */
export interface Spot extends Cell {
  readonly place: PlaceView
  readonly isVisited: boolean
}

export interface Road {
  readonly from: Spot
  readonly to: Spot
  /** It is too long for the land to follow it. */
  readonly isCrossing: boolean
}

/** Where everything on the region map lies. */
export interface Land {
  readonly spots: readonly Spot[]
  readonly roads: readonly Road[]
  /** The middles of the bays that bring the sea to coastal places. */
  readonly bays: readonly Cell[]
  readonly bounds: Rect
}

/** Pixels between neighbouring places. */
const PITCH = { x: 56, y: 48 }
const LONGEST_ROAD = 2.5
const MARGIN = 72
const BAY_DISTANCE = 36
const WAYS = [0, 1, -1].flatMap((y) => [0, 1, -1].map((x) => ({ x, y }))).slice(1)

export function apart(a: Cell, b: Cell): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/** How far apart neighbours usually are, in whatever unit the author counted. */
function unitOf(places: readonly PlaceView[]): number {
  const gaps = places
    .map((place) => Math.min(...places.map((other) => apart(place, other) || Infinity)))
    .filter(Number.isFinite)
  return gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 1
}

/** The first free point about `near`, trying first the way that leads on from `behind`. */
function freePoint(taken: readonly Cell[], near: Cell, behind: Cell = near): Cell {
  for (let reach = 1; ; reach++) {
    const free = WAYS.map(({ x, y }) => ({ x: near.x + x * reach, y: near.y + y * reach })).filter(
      (point) => taken.every((other) => apart(point, other) > 0.7),
    )
    const cost = (point: Cell): number => 3 * apart(point, near) - apart(point, behind)
    if (free.length > 0) return free.sort((a, b) => cost(a) - cost(b))[0]
  }
}

/** Every place a unit from its neighbour, and one more for each way that leads off the chart. */
function spread(given: readonly PlaceView[]): PlaceView[] {
  const unit = unitOf(given)
  const places = new Map<string, PlaceView>()
  for (const place of given.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const point = { x: place.x / unit, y: place.y / unit }
    const others = [...places.values()]
    const isTaken = others.some((other) => apart(point, other) < 0.3)
    places.set(place.id, { ...place, ...(isTaken ? freePoint(others, point) : point) })
  }
  for (const place of [...places.values()]) {
    const behind = place.links.flatMap((id) => places.get(id) ?? [])[0]
    for (const id of place.links.filter((link) => !places.has(link))) {
      const point = freePoint([...places.values()], place, behind)
      places.set(id, { id, name: '', theme: 'mist', links: [], ...point })
    }
  }
  return [...places.values()]
}

function roadsOf(spots: readonly Spot[]): Road[] {
  const byId = new Map(spots.map((spot) => [spot.place.id, spot]))
  return spots.flatMap((from) =>
    from.place.links.flatMap((id) => {
      const to = byId.get(id)
      const isTwin = to?.place.links.includes(from.place.id) && id < from.place.id
      if (!to || isTwin) return []
      return { from, to, isCrossing: apart(from.place, to.place) > LONGEST_ROAD }
    }),
  )
}

/** On the side that is the most open. */
function bayOf(spot: Spot, spots: readonly Spot[]): Cell {
  const crowding = (point: Cell): number =>
    spots.reduce((sum, other) => sum + 1 / (1 + apart(point, other)) ** 2, 0)
  const points = WAYS.map(({ x, y }) => {
    const scale = BAY_DISTANCE / Math.hypot(x, y)
    return { x: spot.x + x * scale, y: spot.y + y * scale }
  })
  return points.sort((a, b) => crowding(a) - crowding(b))[0]
}

export function boundsOf(points: readonly Cell[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin]
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y }
}

/** Undefined for a game that has no places. */
export function landOf(journal: Journal | undefined): Land | undefined {
  if (!journal?.places.length) return undefined
  const visited = new Set(journal.places.map(({ id }) => id))
  const spots = spread([...journal.places, ...(journal.unvisited ?? [])]).map((place) => {
    const [x, y] = [Math.round(place.x * PITCH.x), Math.round(place.y * PITCH.y)]
    // A little off the grid, so that the roads do not look ruled.
    const off = (salt: number): number => (noise(x, y, salt) % 7) - 3
    return { place, isVisited: visited.has(place.id), x: x + off(0), y: y + off(1) }
  })
  const bays = spots.flatMap((spot) => {
    if (spot.place.theme === 'ship') return spot
    return spot.place.theme === 'coast' ? bayOf(spot, spots) : []
  })
  return { spots, roads: roadsOf(spots), bays, bounds: boundsOf(spots, MARGIN) }
}

/** The spot that a cursor steps to. One that lies more to the side than ahead is a last resort. */
export function spotTowards(spots: readonly Spot[], from: Spot, way: Cell): Spot | undefined {
  const ahead = spots.flatMap((spot) => {
    const [x, y] = [spot.place.x - from.place.x, spot.place.y - from.place.y]
    const along = x * way.x + y * way.y
    return along > 0.1 ? { spot, cost: along + 2.5 * Math.abs(x * way.y - y * way.x) } : []
  })
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.spot
}

/** The places that the cursor can be on: those visited, those next to them, and the goal. */
export function knownSpots({ spots, roads }: Land): Spot[] {
  const seen = roads.flatMap(({ from, to }) => (from.isVisited || to.isVisited ? [from, to] : []))
  return spots.filter((spot) => spot.place.name || seen.includes(spot))
}
