import { type Rect, TERRAIN, terrainOf } from '@tallgrass/areas'
import type { World } from '@tallgrass/engine'
import type { TerrainType } from '../terrain/define-terrain.ts'
import { cellsIn, gridOf, terrainKindAt } from '../tiles/grid.ts'
import type { Showing } from './landscape.ts'
import type { AreaView, Patch } from './types.ts'

function viewTerrain({ sprite, name, pushes, onStep }: TerrainType): Omit<Patch, 'x' | 'y'> {
  return { sprite, name, ...(pushes && { pushes }), ...(onStep && { reacts: true }) }
}

export function viewPatches(world: World, rect: Rect, showing: Showing): Pick<AreaView, 'patches'> {
  const { area, terrains } = gridOf(world)
  if (!area.artwork && ![...terrains.values()].some(({ sprite }) => sprite)) return {}
  const patches: Patch[] = []
  for (const cell of cellsIn(rect)) {
    const terrain = terrainKindAt(world, cell)
    const { id, sprite } = terrain ?? {}
    const symbol = terrainOf(area, cell) ?? ''
    const isShown = area.artwork ? id === (area.terrains?.[symbol] ?? TERRAIN[symbol]?.id) : !sprite
    if (!isShown && showing.has(cell))
      patches.push({ ...cell, ...(terrain?.sprite && viewTerrain(terrain)) })
  }
  return patches.length > 0 ? { patches } : {}
}
