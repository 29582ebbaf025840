import { type Rect, TERRAIN, terrainOf } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import { cellsIn, gridOf, terrainKindAt } from '../tiles/grid.ts'
import type { Showing } from './landscape.ts'
import type { AreaView, Patch } from './types.ts'

export function viewPatches(world: World, rect: Rect, showing: Showing): Pick<AreaView, 'patches'> {
  const { area, terrains } = gridOf(world)
  if (!area.artwork && ![...terrains.values()].some(({ sprite }) => sprite)) return {}
  const patches: Patch[] = []
  for (const cell of cellsIn(rect)) {
    const { id, sprite, name } = terrainKindAt(world, cell) ?? {}
    const symbol = terrainOf(area, cell) ?? ''
    const isShown = area.artwork ? id === (area.terrains?.[symbol] ?? TERRAIN[symbol]?.id) : !sprite
    if (!isShown && showing.has(cell)) patches.push({ ...cell, ...(sprite && { sprite, name }) })
  }
  return patches.length > 0 ? { patches } : {}
}
