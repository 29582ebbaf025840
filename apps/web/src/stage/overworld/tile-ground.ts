import type { Rect } from '@tallgrass/areas'
import { PALETTE } from '@tallgrass/art'
import { type Container, Sprite } from 'pixi.js'
import type { ChunkPlan } from './chunks.ts'
import { TILE } from './land.ts'
import {
  MOVING,
  paintGrass,
  paintTerrain,
  SURROUNDINGS,
  type TerrainBrush,
} from './paint-terrain.ts'
import type { Prop } from './props.ts'
import type { Sheet } from './sheet.ts'
import type { TileMap } from './tile-map.ts'

/** A chunk's side, in cells. */
export const CHUNK = 8

/** Calls `visit` for each cell of a chunk and of a margin around it, row by row. */
export function eachCell(chunk: Rect, margin: number, visit: (x: number, y: number) => void): void {
  for (let y = chunk.y - margin; y < chunk.y + chunk.height + margin; y++) {
    for (let x = chunk.x - margin; x < chunk.x + chunk.width + margin; x++) visit(x, y)
  }
}

/** How far away a cell can be and still change a chunk's picture, by way of a wide tree. */
const REACH = 2

/** The ground is shaded in the depth of a wood. */
function paintGround(brush: TerrainBrush, map: TileMap, chunk: Rect): void {
  const { sheet, surface } = brush
  eachCell(chunk, 0, (x, y) => {
    const at = { x: x * TILE, y: y * TILE }
    paintGrass(brush, at)
    paintTerrain(brush, at, (dx, dy) => map.symbolAt(x + dx, y + dy))
    if (map.symbolAt(x, y) === 'X') sheet.paint(surface, 'wall', at.x, at.y)
    if (SURROUNDINGS.some(([dx, dy]) => map.symbolAt(x + dx, y + dy) !== 'T')) return
    surface.fillStyle = PALETTE['-']
    surface.fillRect(at.x, at.y, TILE, TILE)
  })
  eachCell(chunk, REACH, (x, y) => {
    const tree = map.treeAt(x, y)
    if (tree) sheet.stand(surface, tree.frame, tree.x, tree.y)
  })
}

/** Trees are baked into the ground. Only a top that someone can walk behind is a sprite too. */
function treetop(sheet: Sheet, map: TileMap, tree: Prop): Sprite | undefined {
  const { width, height } = sheet.sizeOf(tree.frame)
  const cells = tree.frame.startsWith('tree-wide') ? 2 : 1
  const behind = { x: tree.x / TILE - cells / 2, y: tree.y / TILE - cells - 1 }
  if (!map.anyOpen(behind, cells)) return undefined
  const texture = sheet.texture(tree.frame, height - cells * TILE)
  return new Sprite({ texture, x: tree.x - width / 2, y: tree.y - height, zIndex: tree.y })
}

/** One chunk of the built-in terrain. */
export function planGround(
  sheet: Sheet,
  standing: Container,
  map: TileMap,
  chunk: Rect,
): ChunkPlan {
  let signature = ''
  eachCell(chunk, REACH, (x, y) => {
    signature += map.symbolAt(x, y)
  })
  if (/^\?+$/.test(signature)) return { signature }
  return {
    signature,
    moving: MOVING.test(signature),
    paint: (surface, beat) => paintGround({ sheet, surface, beat }, map, chunk),
    populate: () => {
      const tops: Container[] = []
      eachCell(chunk, 0, (x, y) => {
        const tree = map.treeAt(x, y)
        const top = tree && treetop(sheet, map, tree)
        if (top) tops.push(standing.addChild(top))
      })
      return tops
    },
  }
}
