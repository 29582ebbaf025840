import type { Rect } from '@tallgrass/areas'
import {
  eachCell,
  MOVING,
  type Prop,
  paintGround,
  reachIn,
  TILE,
  type TileMap,
} from '@tallgrass/art/map'
import { type Container, Sprite } from 'pixi.js'
import type { ChunkPlan } from './chunks.ts'
import type { Sheet } from './sheet.ts'

/** A chunk's side, in cells. */
export const CHUNK = 8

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
  eachCell(chunk, reachIn(map), (x, y) => {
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
