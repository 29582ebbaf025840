import { type Cell, isRoomy, reachableFrom } from '@tallgrass/areas'
import { blaming, diceOf, setupOf, type World } from '@tallgrass/engine'
import { peekAt } from '../things/placement.ts'
import { areaOf, cellsAround, terrainKindAt } from '../tiles/grid.ts'
import type { EncounterType } from './define-encounter.ts'
import { encounterTypesOf } from './registry.ts'
import { spawnSite } from './sites.ts'

/** In a large area a few random tries find a cell, and spare a look at every one. */
const TRIES = 20

/** Among tiles, a newcomer that has room all round it blocks nobody's way. */
export function hasRoom(world: World, cell: Cell): boolean {
  const around = cellsAround(world, cell, 1)
  const isClear = (near: Cell): boolean =>
    !terrainKindAt(world, near)?.blocks && peekAt(world, near).length === 0
  return around.length === 9 && around.every(isClear)
}

function pickCell(
  world: World,
  cells: readonly Cell[],
  suits: (cell: Cell) => boolean,
): Cell | undefined {
  const dice = diceOf(world, 'scatter')
  for (let tried = 0; tried < Math.min(TRIES, cells.length); tried++) {
    const cell = dice.pick(cells)
    if (suits(cell)) return cell
  }
  const suitable = cells.filter(suits)
  return suitable.length > 0 ? dice.pick(suitable) : undefined
}

function findCell(world: World, type: EncounterType, cells: readonly Cell[]): Cell | undefined {
  const area = areaOf(world)
  const isFree = (cell: Cell): boolean =>
    peekAt(world, cell).length === 0 &&
    blaming(type.id, () => type.appears?.where?.(area, cell) ?? true)
  if (isRoomy(area)) return pickCell(world, cells, isFree)
  const roomy = pickCell(world, cells, (cell) => isFree(cell) && hasRoom(world, cell))
  // A solid site in a narrow place could close the only way through.
  return roomy ?? (type.solid ? undefined : pickCell(world, cells, isFree))
}

/** Places the encounter types that ask to appear, as far as the area has free cells for them. */
export function scatterSites(world: World): void {
  const area = areaOf(world)
  if (area.properties?.scatter === false || area.properties?.designed) return
  let reachable: Cell[] | undefined
  for (const type of encounterTypesOf(setupOf(world)).values()) {
    for (let placed = 0; placed < (type.appears?.perArea ?? 0); placed++) {
      // The first is the start, which stays free.
      reachable ??= reachableFrom(area, area.start, (cell) => terrainKindAt(world, cell)).slice(1)
      const cell = findCell(world, type, reachable)
      if (!cell) break
      spawnSite(world, type.id, cell)
    }
  }
}
