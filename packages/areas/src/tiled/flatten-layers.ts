import type { Cell } from '../area/area.ts'
import { LIMITS } from '../area/limits.ts'
import { quoted } from '../reading/printable.ts'
import { colorOf, multiplied } from './colors.ts'
import type { TiledLayer, TiledMap } from './format.ts'
import type { Source } from './source.ts'
import { layerBlocks, layerIsAbove } from './spellings.ts'
import { TOO_DEEP } from './structure-limits.ts'

/** What a group hands down to the layers in it. */
interface Inherited {
  readonly visible: boolean
  readonly opacity: number
  readonly offset: Cell
  readonly tint?: string
  readonly collides?: boolean
  readonly above?: boolean
}

export interface FlatLayer extends Inherited {
  readonly layer: TiledLayer
}

const TOP: Inherited = { visible: true, opacity: 1, offset: { x: 0, y: 0 } }

/** The map's layers from bottom to top, with their groups dissolved. */
export function flattenLayers(source: Source, map: TiledMap, marksWalls: boolean): FlatLayer[] {
  const flat: FlatLayer[] = []
  const visit = (layer: TiledLayer, parent: Inherited, depth: number): void => {
    const own: FlatLayer = {
      layer,
      visible: parent.visible && layer.visible,
      opacity: parent.opacity * layer.opacity,
      offset: { x: parent.offset.x + layer.offsetx, y: parent.offset.y + layer.offsety },
      tint: multiplied(parent.tint, colorOf(source, layer.tintcolor)),
      collides: layerBlocks(source, layer, marksWalls) ?? parent.collides,
      above: layerIsAbove(source, layer) ?? parent.above,
    }
    noticeIgnored(source, layer)
    if (layer.type === 'group') {
      if (depth > LIMITS.nesting) throw source.refusal(TOO_DEEP, layer)
      for (const child of layer.layers) visit(child, own, depth + 1)
    } else if (flat.push(own) > LIMITS.layers) {
      const reason = `the map passes the limit of ${LIMITS.layers} layers. Merge some.`
      throw source.refusal(reason, layer)
    }
  }
  for (const layer of map.layers) visit(layer, TOP, 1)
  return flat
}

function noticeIgnored(source: Source, layer: TiledLayer): void {
  const name = quoted(layer.name)
  if (!['tilelayer', 'objectgroup', 'imagelayer', 'group'].includes(layer.type)) {
    source.notice(`The layer ${name} is ignored: its type ${quoted(layer.type)} is unknown.`)
  }
  if (layer.mode !== 'normal') source.notice(`The blend mode of the layer ${name} is ignored.`)
  if (layer.parallaxx !== 1 || layer.parallaxy !== 1) {
    source.notice(`The parallax of the layer ${name} is ignored.`)
  }
}
