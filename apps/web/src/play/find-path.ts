import { type Cell, DIRECTIONS, type Direction, landing } from '@tallgrass/areas'
import { type AreaView, HIDDEN } from '@tallgrass/overworld'

/** A cell's symbol as the player knows it; undefined outside the view. */
export function symbolIn({ terrain, window }: AreaView, { x, y }: Cell): string | undefined {
  return terrain[y - window.y]?.[x - window.x]
}

/**
 * The shortest walk over revealed cells to one that `isGoal` accepts, which may itself be hidden.
 * It goes round other encounters, and through them only if it must and they are not solid.
 */
export function findPath(
  area: AreaView,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
): Direction[] | undefined {
  const indexOf = ({ x, y }: Cell): number => y * area.width + x
  const hopeful = (cell: Cell): string | undefined =>
    symbolIn(area, cell) === HIDDEN ? '.' : symbolIn(area, cell)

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
        const to = landing(hopeful, cell, direction)
        if (!to || cameBy.has(indexOf(to))) continue
        cameBy.set(indexOf(to), { from: cell, direction })
        queue.push(to)
      }
    }
    return undefined
  }

  const sites = area.things.filter(({ type }) => type)
  return (
    search(new Set(sites.map(indexOf))) ??
    search(new Set(sites.filter(({ solid }) => solid).map(indexOf)))
  )
}
