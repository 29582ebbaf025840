import type { Rect } from '@tallgrass/areas'
import { type TerrainBrush, TILE } from './brush.ts'
import { paintRoom } from './paint-room.ts'
import { type Around, paintGrass, paintTerrain, SURROUNDINGS } from './paint-terrain.ts'
import type { TileMap } from './tile-map.ts'

const TREE_REACH = 2
const WALL_REACH = 3

/** How far away a cell can be and still change a tile, by way of a wide tree or a tall wall. */
export function reachIn(map: TileMap): number {
  return map.isRoom ? WALL_REACH : TREE_REACH
}

/** Calls `visit` for each cell of a rectangle and of a margin around it, row by row. */
export function eachCell(cells: Rect, margin: number, visit: (x: number, y: number) => void): void {
  for (let y = cells.y - margin; y < cells.y + cells.height + margin; y++) {
    for (let x = cells.x - margin; x < cells.x + cells.width + margin; x++) visit(x, y)
  }
}

/** Paints the terrain of these cells, trees included. It is shaded in the depth of a wood. */
export function paintGround<T>(brush: TerrainBrush<T>, map: TileMap, cells: Rect): void {
  const { sheet, surface } = brush
  eachCell(cells, 0, (x, y) => {
    const at = { x: x * TILE, y: y * TILE }
    const around: Around = (dx, dy) => map.symbolAt(x + dx, y + dy)
    if (map.isRoom) return paintRoom(brush, at, around)
    paintGrass(brush, at)
    paintTerrain(brush, at, around)
    if (around(0, 0) === 'X') sheet.paint(surface, 'wall', at.x, at.y)
    if (SURROUNDINGS.every(([dx, dy]) => around(dx, dy) === 'T'))
      sheet.paint(surface, 'gloom', at.x, at.y)
  })
  eachCell(cells, TREE_REACH, (x, y) => {
    const tree = map.treeAt(x, y)
    if (tree) sheet.stand(surface, tree.frame, tree.x, tree.y)
  })
}
