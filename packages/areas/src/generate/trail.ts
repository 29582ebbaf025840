import type { Area, Cell, Rect } from '../area/area.ts'
import { reachableFrom } from '../terrain/reachable.ts'
import { BIOMES, type BiomeName } from './biomes.ts'
import { Canvas } from './canvas.ts'
import { Chance } from './chance.ts'
import { Ground, grown, spot } from './ground.ts'
import { shapeLand } from './landscape.ts'
import { sowTallGrass, strew } from './planting.ts'
import { FORECOURT, planRoute, type Route } from './route.ts'

const WIDTH = 52
const HEIGHT = 40
const MOST_LOOKOUTS = 3
const DOOR_COLUMNS = [6, 10]

/** How many cells someone at a spot may see, and so walk, to the south. */
export const TRAINER_SIGHT = 3

export interface TrailOptions {
  readonly seed: number
  /** Which of the seed's endless trails this is. */
  readonly depth: number
  readonly biome: BiomeName
  /** Whether to build two houses by the entrance. */
  readonly outpost?: boolean
}

/** Empty land with a road across it. Whatever is put on its spots, the rest stays in reach. */
export interface Trail {
  readonly width: number
  readonly height: number
  readonly terrain: readonly string[]
  /** The road's upper lane, one cell from the west edge and one from the east. */
  readonly start: Cell
  readonly end: Cell
  /** Beside the start. */
  readonly signpost: Cell
  /** The doors of the outpost's houses, each three cells by two. */
  readonly doors: readonly Cell[]
  /** The ends of the side paths. */
  readonly nooks: readonly Cell[]
  /** North of the road, with a view of it. */
  readonly trainerSpots: readonly Cell[]
  /** Room for a landmark of three cells by two: the middle of its bottom row. */
  readonly landmark?: Cell
  /** Open ground for one more person. */
  readonly clearing?: Cell
  /** A jetty at the water's edge, unless the water is lava. */
  readonly bank?: Cell
}

function footprintAt({ x, y }: Cell): Rect {
  return { x: x - 1, y: y - 1, width: 3, height: 2 }
}

function buildHouse(canvas: Canvas, ground: Ground, door: Cell): void {
  const footprint = footprintAt(door)
  canvas.box(grown(footprint, 1), { symbol: '.' })
  ground.reserve(grown(footprint, 1))
  canvas.box(footprint, { symbol: 'X' })
  canvas.box({ ...door, width: 1, height: 2 }, { symbol: ':' })
}

function postLookouts(canvas: Canvas, ground: Ground, { road }: Route, chance: Chance): Cell[] {
  const trainerSpots: Cell[] = []
  for (const { x, y } of chance.shuffled(road.slice(FORECOURT - 3, -4))) {
    if (trainerSpots.length === MOST_LOOKOUTS) break
    if (trainerSpots.some((other) => Math.abs(other.x - x) < 8)) continue
    const post = { x, y: y - 2 }
    if (!canvas.holdsOnly(grown(spot(post), 1), '.,')) continue
    if (ground.claim({ ...post, width: 1, height: TRAINER_SIGHT })) trainerSpots.push(post)
  }
  return trainerSpots
}

/** A cell on a straight stretch of shore, where the way round on the landward side is open. */
function claimBank(canvas: Canvas, ground: Ground, { x, y }: Cell): boolean {
  const found = [-1, 1].some(
    (side) =>
      canvas.holdsOnly({ x: x - 1, y: y + side, width: 3, height: 1 }, '~') &&
      canvas.holdsOnly({ x: x - 1, y: Math.min(y, y - side), width: 3, height: 2 }, '.,"'),
  )
  if (!found || !ground.isFree(spot({ x, y }))) return false
  ground.reserve(grown(spot({ x, y }), 1))
  return true
}

function cellsInReach(canvas: Canvas, start: Cell): Cell[] {
  const { width, height } = canvas
  const blank = { id: '', name: '', theme: '', style: 'tiles', objects: [] } as const
  const area: Area = { ...blank, width, height, start, terrain: canvas.rows() }
  return reachableFrom(area, start)
}

/** The same options always give the same trail. */
export function generateTrail({ seed, depth, biome: name, outpost }: TrailOptions): Trail {
  const chance = new Chance(seed, depth)
  const biome = BIOMES[name]
  const canvas = new Canvas(WIDTH, HEIGHT, biome.wall, chance)
  const ground = new Ground(canvas)
  const route = planRoute(WIDTH, HEIGHT, chance)
  shapeLand(canvas, route, biome, chance)

  const start = { x: 1, y: route.road[0].y }
  const signpost = { x: 3, y: start.y - 1 }
  canvas.box({ x: 2, y: start.y - 2, width: 3, height: 2 }, { symbol: '.' })
  ground.reserve(grown(spot(signpost), 1))
  const doors = outpost ? DOOR_COLUMNS.map((x) => ({ x, y: start.y - 2 })) : []
  for (const door of doors) buildHouse(canvas, ground, door)
  const nooks = route.spurs.map(({ nook }) => nook)
  for (const nook of nooks) ground.reserve(grown(spot(nook), 1))

  const cells = chance.shuffled(cellsInReach(canvas, start))
  const trainerSpots = postLookouts(canvas, ground, route, chance)
  const landmark = cells.find((cell) => ground.claim(footprintAt(cell), '.'))
  if (landmark) canvas.box(footprintAt(landmark), { symbol: 'X' })
  const bank =
    name === 'volcano' ? undefined : cells.find((cell) => claimBank(canvas, ground, cell))
  if (bank) canvas.set(bank.x, bank.y, '=')
  sowTallGrass(canvas, route, chance)
  const clearing = cells.find((cell) => ground.claim(grown(spot(cell), 1), '.,'))
  strew(canvas, ground, cells, biome, chance)

  const end = { x: WIDTH - 2, y: route.road[route.road.length - 1].y }
  const spots = { start, end, signpost, doors, nooks, trainerSpots, landmark, clearing, bank }
  return { width: WIDTH, height: HEIGHT, terrain: canvas.rows(), ...spots }
}
