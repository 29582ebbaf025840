import { type Cell, type Rect, TERRAIN } from '@tallgrass/areas'
import { add, type Entity, emit, quoted, store, type World } from '@tallgrass/engine'
import { isRevealed } from './fog.ts'
import { cellsIn, clip, gridOf, Terrain, tileAt } from './grid.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    /** `terrain` is an id, and `symbol` how it is shown: absent while the cell is under the fog. */
    tileChanged: { cell: Cell; terrain: string; symbol?: string }
  }
}

function terrainId(world: World, terrain: string): string {
  const { terrains } = gridOf(world)
  const id = Object.hasOwn(TERRAIN, terrain) ? TERRAIN[terrain].id : terrain
  if (terrains.has(id)) return id
  throw new Error(`There is no terrain ${quoted(terrain)}. Use ${[...terrains.keys()].join(', ')}.`)
}

/** The current area's tiles of one terrain, row by row. `within` spares a look at all the others. */
export function selectTiles(world: World, terrain: string, within?: Rect): Entity[] {
  const { area, tiles } = gridOf(world)
  const wanted = terrainId(world, terrain)
  const candidates = within
    ? cellsIn(clip(area, within)).map((cell) => tileAt(world, cell))
    : [...tiles]
  const { id } = store(world, Terrain)
  return candidates.filter((tile) => id[tile] === wanted)
}

/**
 * Changes the terrain of a cell for good. A save holds only the difference from the map.
 * @example setTerrain(world, { x: 4, y: 2 }, 'bridge')
 */
export function setTerrain(world: World, { x, y }: Cell, terrain: string): void {
  const tile = tileAt(world, { x, y })
  if (!tile) throw new Error(`The cell x ${x}, y ${y} is outside the area.`)
  const id = terrainId(world, terrain)
  if (store(world, Terrain).id[tile] === id) return
  add(world, tile, Terrain.with({ id }))
  const grid = gridOf(world)
  // What was behind it may be in sight now.
  grid.lookedFrom = undefined
  const shown = isRevealed(world, { x, y }) && { symbol: grid.terrains.get(id)?.looksLike }
  emit(world, { type: 'tileChanged', cell: { x, y }, terrain: id, ...shown })
}
