import {
  type Cell,
  DIRECTIONS,
  type Direction,
  landing,
  neighbour,
  type Rect,
  TERRAIN,
} from '@tallgrass/areas'
import { type AreaView, HIDDEN } from '@tallgrass/overworld'
import { isAt } from './area-edits.ts'

const COUNTER = '|'
const WALL = 'X'
const WATER = '~'

/** A cell's symbol as the player knows it; undefined outside the view. */
export function symbolIn({ terrain, window }: AreaView, { x, y }: Cell): string | undefined {
  return terrain[y - window.y]?.[x - window.x]
}

function covers({ x, y, width, height }: Rect, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height
}

/** Where a click on a cell means to go: the door of a building, or whoever is behind a counter. */
export function goalOf(area: AreaView, cell: Cell): Cell {
  const sites = area.things.filter(({ type }) => type)
  if (sites.some((site) => isAt(site, cell))) return cell
  const isBeside = ({ x, y }: Cell): boolean => Math.abs(x - cell.x) + Math.abs(y - cell.y) === 1
  if (symbolIn(area, cell) === COUNTER)
    return sites.find((site) => site.solid && isBeside(site)) ?? cell
  if (!TERRAIN[symbolIn(area, cell) ?? '']?.blocks) return cell
  // A roof rises above the cells that its building stands on.
  const building = area.decor.find(
    (piece) => covers(piece, cell) || covers(piece, neighbour(cell, 'south')),
  )
  return (building && sites.find((site) => covers(building, site))) ?? cell
}

/**
 * The shortest walk over revealed cells to one that `isGoal` accepts, which may itself be hidden.
 * It goes round other encounters, and through them only if it must and they are not solid.
 * It keeps off ground that reacts to a step if it can, unless it sets out from some.
 * From land it crosses water only if it must.
 * It never goes through a door, which would end the walk on another map.
 */
export function findPath(
  area: AreaView,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
): Direction[] | undefined {
  const indexOf = ({ x, y }: Cell): number => y * area.width + x
  const sites = area.things.filter(({ type }) => type)
  const taken = new Set(sites.map(indexOf))
  const solid = new Set(sites.filter((site) => site.solid).map(indexOf))
  const doors = sites.filter(({ type }) => type === 'door').map(indexOf)
  const blocked = new Set(area.blocked?.map(indexOf))
  const currents = new Map(area.patches?.map((patch) => [indexOf(patch), patch.pushes]))
  const reacting = area.patches?.filter(({ reacts }) => reacts).map(indexOf) ?? []
  let takesToWater = symbolIn(area, from) === WATER

  function hopeful(cell: Cell): string | undefined {
    const symbol = symbolIn(area, cell)
    // A sign may be set in a wall.
    if (symbol === WALL && solid.has(indexOf(cell))) return '.'
    if (blocked.has(indexOf(cell)) && !solid.has(indexOf(cell))) return WALL
    return symbol === HIDDEN || (symbol === WATER && (takesToWater || isGoal(cell))) ? '.' : symbol
  }

  /** Where one press leads: over a counter to whoever is there, or to the end of a slide. */
  function stepFrom(cell: Cell, direction: Direction): Cell | undefined {
    const ahead = neighbour(cell, direction)
    const beyond = neighbour(ahead, direction)
    if (symbolIn(area, ahead) === COUNTER && solid.has(indexOf(beyond))) return beyond
    const to = landing(hopeful, cell, direction)
    return to && carriedOn(to, direction)
  }

  /** Where ice or a current leaves one who comes to a cell. A ring is gone round once. */
  function carriedOn(cell: Cell, came: Direction, passed: readonly string[] = []): Cell {
    const slides = TERRAIN[hopeful(cell) ?? '']?.slides
    const way = currents.get(indexOf(cell)) ?? (slides ? came : undefined)
    if (!way || taken.has(indexOf(cell))) return cell
    const move = `${indexOf(cell)} ${way}`
    const next = passed.includes(move) ? undefined : landing(hopeful, cell, way)
    return next && !solid.has(indexOf(next)) ? carriedOn(next, way, [...passed, move]) : cell
  }

  function search(barred: ReadonlySet<number>): Direction[] | undefined {
    const cameBy = new Map<number, { from: Cell; direction: Direction } | undefined>([
      [indexOf(from), undefined],
    ])
    const queue = [from]
    for (const cell of queue) {
      if (isGoal(cell)) {
        const path: Direction[] = []
        for (let step = cameBy.get(indexOf(cell)); step; step = cameBy.get(indexOf(step.from)))
          path.push(step.direction)
        return path.reverse()
      }
      if (cell !== from && (barred.has(indexOf(cell)) || symbolIn(area, cell) === HIDDEN)) continue
      for (const direction of Object.keys(DIRECTIONS) as Direction[]) {
        const to = stepFrom(cell, direction)
        if (!to || cameBy.has(indexOf(to))) continue
        cameBy.set(indexOf(to), { from: cell, direction })
        queue.push(to)
      }
    }
    return undefined
  }

  const wayRound = (shunned: readonly number[]): Direction[] | undefined =>
    search(new Set([...taken, ...shunned])) ?? search(new Set([...solid, ...doors, ...shunned]))
  const isWary = reacting.length > 0 && !reacting.includes(indexOf(from))
  const bestWay = (): Direction[] | undefined => (isWary && wayRound(reacting)) || wayRound([])
  const way = bestWay()
  if (way || takesToWater || !area.canSurf) return way
  takesToWater = true
  return bestWay()
}

/** A finger often lands on a tree or a pond. The goal if there is a way to it, else the nearest free ground. */
export function withinReach(area: AreaView, from: Cell, goal: Cell): Cell {
  const sites = area.things.filter(({ type }) => type)
  const distanceOf = ({ x, y }: Cell): number => Math.hypot(x - goal.x, y - goal.y)
  const isFree = (cell: Cell): boolean =>
    ![HIDDEN, WATER].includes(symbolIn(area, cell) ?? HIDDEN) &&
    !sites.some((site) => isAt(site, cell))
  let nearest = from
  const path = findPath(area, from, (cell) => {
    if (distanceOf(cell) < distanceOf(nearest) && isFree(cell)) nearest = cell
    return isAt(cell, goal)
  })
  return path || nearest === from ? goal : nearest
}
