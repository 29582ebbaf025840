import { type Rect, TERRAIN } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { cellsIn, gridOf, terrainAt, terrainKindAt } from '../tiles/grid.ts'
import type { Showing } from './landscape.ts'
import type { AreaView } from './types.ts'

/** A campaign's own terrain shows as the symbol that it looks like, which may not say that it blocks. */
export function viewBlocked(world: World, rect: Rect, showing: Showing): Pick<AreaView, 'blocked'> {
  if (!gridOf(world).area.terrains) return {}
  const blocked = cellsIn(rect).filter(
    (cell) =>
      terrainKindAt(world, cell)?.blocks &&
      !TERRAIN[terrainAt(world, cell) ?? '']?.blocks &&
      showing.has(cell),
  )
  return blocked.length > 0 ? { blocked } : {}
}
