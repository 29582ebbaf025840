import { type Cell, type Direction, LIMITS } from '@tallgrass/areas'
import type { Entity, World } from '@tallgrass/engine'
import { COMPASS, distance, isSolid, positionOf, stepFrom, thingsAt } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'

const WAYS: Readonly<Record<string, Direction>> = {
  ...Object.fromEntries(COMPASS.map((way) => [way, way])),
  ...{ up: 'north', down: 'south', left: 'west', right: 'east' },
}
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

/** The shortest way round walls and people to a cell or, if somebody is on it, to one beside it. */
export function findWay(world: World, walker: Entity, goal: Cell): Cell[] | undefined {
  const reach = isTaken(world, goal, walker) ? 1 : 0
  const keyOf = ({ x, y }: Cell): number => y * LIMITS.side + x
  const start = positionOf(world, walker)
  const trail = new Map<number, { cell: Cell; from?: number }>([[keyOf(start), { cell: start }]])
  for (const [key, visit] of trail) {
    if (distance(visit.cell, goal) === reach) {
      const way: Cell[] = []
      for (let at = visit; at.from !== undefined; at = trail.get(at.from) ?? at)
        way.unshift(at.cell)
      return way
    }
    for (const direction of COMPASS) {
      const cell = stepFrom(world, visit.cell, direction)
      if (!cell || trail.has(keyOf(cell)) || isTaken(world, cell, walker)) continue
      trail.set(keyOf(cell), { cell, from: key })
    }
  }
  return undefined
}
