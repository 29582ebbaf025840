import { type Area, type Cell, type Rect, TERRAIN } from '@tallgrass/areas'
import {
  add,
  type Component,
  defineComponent,
  type Entity,
  ensure,
  has,
  quoted,
  selectAwake,
  setupOf,
  spawnUnsaved,
  store,
  type World,
} from '@tallgrass/engine'
import { type TerrainType, terrainsOf } from '../terrain/define-terrain.ts'
import { Occupants } from '../things/occupants.ts'

/** Indexes over the current area, which keep the cost of a step independent of its size. */
export interface Grid {
  readonly area: Area
  /** The tile entity of each cell, row by row. */
  readonly tiles: Uint32Array
  readonly terrains: ReadonlyMap<string, TerrainType>
  readonly occupants: Occupants
  /** The index of the cell that the fog was last lifted from; a second look there shows no more. */
  lookedFrom?: number
  /** The sites that come and go by their `when`, each with its key. */
  conditional?: readonly (readonly [site: Entity, key: number])[]
}

declare module '@tallgrass/engine' {
  interface World {
    grid?: Grid
  }
}

/** A cell of an area. A save holds it only once a system has changed it, or added to it. */
export const Tile = defineComponent(
  'core:Tile',
  { visit: 'entity', x: 'u16', y: 'u16' },
  {
    onDespawn(world) {
      ensure(!world.grid, 'A tile cannot be despawned: use setTerrain.')
    },
  },
)

const GROUND = { id: 'string' } as const

/** A tile's kind of terrain. Change it through `setTerrain`. */
export const Terrain: Component<typeof GROUND> = defineComponent('Terrain', GROUND, {
  check: (world, tile) =>
    ensure(terrainsOf(setupOf(world)).has(store(world, Terrain).id[tile]), 'a terrain is unknown'),
})

/** Whether the fog has been lifted from a tile. Its Visit saves this. */
export const Revealed = defineComponent('Revealed', { seen: 'u8' })

/** The id of the terrain that an area's source has on a cell. */
export function sourceTerrainOf(area: Area, { x, y }: Cell): string | undefined {
  const symbol = area.terrain?.[y]?.[x] ?? '.'
  return area.terrains?.[symbol] ?? TERRAIN[symbol]?.id
}

export function tilesChangedIn(world: World, visit: Entity): Entity[] {
  return selectAwake(world, Tile).filter((tile) => store(world, Tile).visit[tile] === visit)
}

export function createGrid(world: World, visit: Entity, area: Area): Grid {
  const tiles = new Uint32Array(area.width * area.height)
  const grid = {
    area,
    tiles,
    terrains: terrainsOf(setupOf(world)),
    occupants: new Occupants(tiles.length),
  }
  for (const tile of tilesChangedIn(world, visit)) {
    const index = indexOf(grid, { x: store(world, Tile).x[tile], y: store(world, Tile).y[tile] })
    if (index >= 0) tiles[index] = tile
  }
  const hidden = Revealed.with()
  for (let index = 0; index < tiles.length; index++) {
    const cell = { x: index % area.width, y: Math.floor(index / area.width) }
    const id = sourceTerrainOf(area, cell) ?? ''
    if (!grid.terrains.has(id)) {
      const what = quoted(id || `${area.terrain?.[cell.y][cell.x]}`)
      throw new Error(`The area ${quoted(area.id)} uses the terrain ${what}, which is not loaded.`)
    }
    const [changed, terrain] = [tiles[index], Terrain.with({ id })]
    if (!changed)
      tiles[index] = spawnUnsaved(world, [Tile.with({ visit, ...cell }), terrain, hidden])
    else add(world, changed, hidden, ...(has(world, changed, Terrain) ? [] : [terrain]))
  }
  return grid
}

export function gridOf(world: World): Grid {
  if (!world.grid) throw new Error('No area has been entered yet.')
  return world.grid
}

/** The source of the area that the trainer is in. */
export function areaOf(world: World): Area {
  return gridOf(world).area
}

/** A cell's index in the grid, or -1 past the edge. */
export function indexOf({ area }: Grid, { x, y }: Cell): number {
  return x >= 0 && y >= 0 && x < area.width && y < area.height ? y * area.width + x : -1
}

/** The tile entity of a cell, or 0 past the edge. Components added to it are saved. */
export function tileAt(world: World, cell: Cell): Entity {
  const grid = gridOf(world)
  return grid.tiles[indexOf(grid, cell)] ?? 0
}

/** The terrain of a cell with all its rules, or undefined past the edge. */
export function terrainKindAt(world: World, cell: Cell): TerrainType | undefined {
  const tile = tileAt(world, cell)
  return tile ? gridOf(world).terrains.get(store(world, Terrain).id[tile]) : undefined
}

/** The `TERRAIN` symbol that a cell is shown as, or undefined past the edge. */
export function terrainAt(world: World, cell: Cell): string | undefined {
  return terrainKindAt(world, cell)?.looksLike
}

/** The part of a rectangle that lies inside the area. */
export function clip(area: Area, rect: Rect): Rect {
  const x = Math.max(0, rect.x)
  const y = Math.max(0, rect.y)
  const width = Math.max(0, Math.min(area.width, rect.x + rect.width) - x)
  const height = Math.max(0, Math.min(area.height, rect.y + rect.height) - y)
  return { x, y, width, height }
}

export function cellsIn({ x, y, width, height }: Rect): Cell[] {
  const cells: Cell[] = []
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) cells.push({ x: column, y: row })
  }
  return cells
}

/** The area's cells up to `range` away on each axis. */
export function cellsAround(world: World, { x, y }: Cell, range: number): Cell[] {
  const size = range * 2 + 1
  return cellsIn(clip(areaOf(world), { x: x - range, y: y - range, width: size, height: size }))
}
