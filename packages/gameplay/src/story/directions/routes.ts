import { type Cell, type Direction, LIMITS } from '@tallgrass/areas'
import { type Entity, store, type World } from '@tallgrass/engine'
import { COMPASS, distance, isSolid, positionOf, stepFrom, thingsAt } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { Journey } from '../../journey/journey.ts'

const WAYS: Readonly<Record<string, Direction>> = {
  ...Object.fromEntries(COMPASS.map((way) => [way, way])),
  ...{ up: 'north', down: 'south', left: 'west', right: 'east' },
}
/** The steps from one side of somebody to the opposite one. */
const WAY_ROUND = 4
const LEG = /^([a-z]+)(?:\s+(\d+))?$|^(\d+)\s+([a-z]+)$/

export function directionNamed(word: string): Direction | undefined {
  const key = word.trim().toLowerCase()
  return Object.hasOwn(WAYS, key) ? WAYS[key] : undefined
}

/** The steps of `north 3, east`, or undefined for any other text. */
export function readRoute(text: string): Direction[] | undefined {
  const legs = text.split(',').map((leg) => {
    const [, first, count, countFirst, last] = LEG.exec(leg.trim().toLowerCase()) ?? []
    const way = directionNamed(first ?? last ?? '')
    return (
      way && new Array<Direction>(Math.min(Number(count ?? countFirst ?? 1), LIMITS.side)).fill(way)
    )
  })
  return legs.every((leg) => leg !== undefined) ? legs.flat() : undefined
}

export function isTaken(world: World, cell: Cell, walker: Entity): boolean {
  return thingsAt(world, cell).some(
    (thing) => thing !== walker && (thing === trainerOf(world) || isSolid(world, thing)),
  )
}

/** The follower gives way only to its trainer. */
function hasFollower(world: World, cell: Cell, walker: Entity): boolean {
  const trainer = trainerOf(world)
  return (
    walker !== trainer && thingsAt(world, cell).includes(store(world, Journey).follower[trainer])
  )
}

/**
 * The shortest way round walls and people to a cell or, if somebody is on it, to one beside it.
 * It ends on the follower only if no other side is within a few steps more.
 */
export function findWay(world: World, walker: Entity, goal: Cell): Cell[] | undefined {
  const reach = isTaken(world, goal, walker) ? 1 : 0
  const keyOf = ({ x, y }: Cell): number => y * LIMITS.side + x
  const start = positionOf(world, walker)
  const trail = new Map<number, { cell: Cell; from?: number }>([[keyOf(start), { cell: start }]])
  let crowded: Cell[] | undefined
  for (const [key, visit] of trail) {
    if (distance(visit.cell, goal) === reach) {
      const way: Cell[] = []
      for (let at = visit; at.from !== undefined; at = trail.get(at.from) ?? at)
        way.unshift(at.cell)
      if (crowded && way.length > crowded.length + WAY_ROUND) break
      if (reach === 0 || !hasFollower(world, visit.cell, walker)) return way
      crowded = way
    }
    for (const direction of COMPASS) {
      const cell = stepFrom(world, visit.cell, direction)
      if (!cell || trail.has(keyOf(cell)) || isTaken(world, cell, walker)) continue
      trail.set(keyOf(cell), { cell, from: key })
    }
  }
  return crowded
}
