import { type Rect, TERRAIN } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { cellsIn, gridOf, terrainAt, terrainKindAt } from '../tiles/grid.ts'
import type { Showing } from './landscape.ts'
import type { AreaView } from './types.ts'

/** A campaign's own terrain shows as the symbol that it looks like, which may not say that it blocks. */
export function viewBlocked(world: World, rect: Rect, showing: Showing): Pick<AreaView, 'blocked'> {
  if (!gridOf(world).area.terrains) return {}
  const blocked = cellsIn(rect).filter((cell) => {
    const kind = terrainKindAt(world, cell)
    if (!kind?.blocks || !showing.has(cell)) return false
    const look = TERRAIN[terrainAt(world, cell) ?? '']
    return !look?.blocks || (look.needs !== undefined && kind.needs === undefined)
  })
  return blocked.length > 0 ? { blocked } : {}
}
