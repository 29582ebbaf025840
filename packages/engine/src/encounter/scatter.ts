import { type Cell, reachableFrom, TERRAIN } from '@tallgrass/areas'
import type { World } from '../ecs/world.ts'
import { blaming } from '../faults.ts'
import { areaOf, cellsAround, terrainAt } from '../map/grid.ts'
import { peekAt } from '../map/placement.ts'
import { diceOf } from '../random.ts'
import { setupOf } from '../setup.ts'
import { spawnSite } from './sites.ts'

/** Among tiles, a newcomer that has room all round it blocks nobody's way. */
function hasRoom(world: World, cell: Cell): boolean {
  const around = cellsAround(world, cell, 1)
  const isClear = (near: Cell): boolean =>
    !TERRAIN[terrainAt(world, near) ?? ''].blocks && peekAt(world, near).length === 0
  return around.length === 9 && around.every(isClear)
}

/** Places the encounter types that ask to appear, as far as the area has free cells for them. */
export function scatterSites(world: World): void {
  const area = areaOf(world)
  if (area.properties?.scatter === false) return
  let reachable: Cell[] | undefined
  for (const { id, appears } of setupOf(world).encounters.values()) {
    for (let placed = 0; appears && placed < appears.perArea; placed++) {
      // The first is the start, which stays free.
      reachable ??= reachableFrom(area, area.start).slice(1)
      const allowed = (cell: Cell): boolean =>
        blaming(id, () => appears.where?.(area, cell) ?? true)
      const free = reachable.filter((cell) => peekAt(world, cell).length === 0 && allowed(cell))
      if (free.length === 0) break
      const roomy = area.style === 'tiles' ? free.filter((cell) => hasRoom(world, cell)) : []
      spawnSite(world, id, diceOf(world, 'scatter').pick(roomy.length > 0 ? roomy : free))
    }
  }
}
