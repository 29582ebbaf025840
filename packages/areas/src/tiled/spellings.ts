import type { Json, JsonObject } from '../area/area.ts'
import { quoted } from '../reading/printable.ts'
import type { TiledLayer, TiledMap } from './format.ts'
import type { Source } from './source.ts'
import type { LoadedTileset } from './tilesets.ts'

// Our words for walls, roofs and the start, and those of other engines, which get a notice.

export const START = 'start'

const COLLISION = /^(ge|is|has|map|world)?(collides?|colliders?|collisions?|collide?able)$/
const WALL =
  /^(is)?(walls?|solids?|obstacles?|barriers?|block(s|ed|ing|ers?)?|impassable|unwalkable)$/
const PASSABLE = /^(is)?(walkable|passable)$/
const NO = /^"?\s*(false|no|none|null|0|)\s*"?$/i
const ABOVE =
  /^((above|over)(the)?(player|hero|characters?)?|overhead|foreground|(ge)?always(on)?top)$/
const BELOW = /^(below|under)(the)?(player|hero|characters?)$/
const SPAWN = /^(player|hero)?(start(ing)?|spawns?)?(points?|position|pos|location)?$/

/** "Collision Layer 2" and "collision" are the same word. Other scripts' letters are kept. */
function wordOf(text: string): string {
  const letters = text.slice(0, 64).toLowerCase().replace(/\P{L}/gu, '')
  return letters.replace(/((?<!p)layer|objects?|shapes?|tiles?|box(es)?)$/, '')
}

export function meansWall(text: string): boolean {
  const word = wordOf(text)
  return COLLISION.test(word) || WALL.test(word)
}

export function meansStart(text: string): boolean {
  const word = wordOf(text)
  return SPAWN.test(word) && /player|hero|start|spawn/.test(word)
}

/** What a yes-or-no property says, if it is there. It is often typed as text by mistake. */
function flag(value: Json | undefined): boolean | undefined {
  return value === undefined
    ? undefined
    : /^\s*(true|yes|1)\s*$/i.test(JSON.stringify(value).replaceAll('"', ''))
}

/** What our own property says, with no regard to other spellings. */
export function collides(properties: JsonObject): boolean | undefined {
  return flag(properties.collides ?? properties.Collides)
}

/** Another engine's word for `collides` or its opposite. A `wall` that says "north" is neither. */
function wallProperty(properties: JsonObject): string | undefined {
  return Object.keys(properties).find((name) => {
    const word = wordOf(name)
    const isYesOrNo = flag(properties[name]) || NO.test(JSON.stringify(properties[name]))
    return COLLISION.test(word) || (isYesOrNo && (WALL.test(word) || PASSABLE.test(word)))
  })
}

/** Whether something blocks, by its properties or else by what it is called; undefined if unsaid. */
export function blocks(
  source: Source,
  properties: JsonObject = {},
  labels: { readonly class?: string; readonly name?: string } = {},
): boolean | undefined {
  const own = collides(properties)
  if (own !== undefined) return own
  const name = wallProperty(properties)
  if (name !== undefined) {
    const isOpposite = !meansWall(name)
    const meaning = `${isOpposite ? 'the opposite of ' : ''}"collides"`
    source.notice(`The property ${quoted(name)} is read as ${meaning}.`)
    // Some engines name a kind of wall here, such as "full".
    return NO.test(JSON.stringify(properties[name])) === isOpposite
  }
  for (const [kind, label] of Object.entries(labels)) {
    if (!label || !meansWall(label)) continue
    source.notice(
      `Whatever has the ${kind} ${quoted(label)} blocks, unless its "collides" is false.`,
    )
    return true
  }
  return undefined
}

/** A layer called "Walls" is often mere pictures, so it blocks only in a map that marks no others. */
export function layerBlocks(
  source: Source,
  layer: TiledLayer,
  marksOthers: boolean,
): boolean | undefined {
  const said = blocks(source, layer.properties, { class: layer.class })
  if (said !== undefined) return said
  const word = wordOf(layer.name)
  if (!COLLISION.test(word) && (marksOthers || !WALL.test(word))) return undefined
  const name = quoted(layer.name)
  source.notice(`The layer ${name} blocks because of its name, unless its "collides" is false.`)
  return true
}

/** Whether any layer, object or tile says outright what blocks. */
export function marksWalls(map: TiledMap, tilesets: readonly LoadedTileset[]): boolean {
  const marks = (part: { properties: JsonObject; class?: string; type?: string }): boolean =>
    wallProperty(part.properties) !== undefined || meansWall(part.class || part.type || '')
  const layerMarks = (layer: TiledLayer): boolean =>
    marks(layer) ||
    COLLISION.test(wordOf(layer.name)) ||
    (!meansWall(layer.name) && layer.objects.some(marks)) ||
    layer.layers.some(layerMarks)
  const distinct = new Set(tilesets.flatMap(({ contents }) => contents?.tileset ?? []))
  return (
    map.layers.some(layerMarks) ||
    [...distinct].some(
      (tileset) =>
        marks(tileset) ||
        tileset.tiles.some((tile) => marks(tile) || tile.objectgroup.objects.length > 0),
    )
  )
}

export function isAbove(source: Source, properties: JsonObject): boolean | undefined {
  const own = flag(properties.above ?? properties.Above)
  if (own !== undefined) return own
  const name = Object.keys(properties).find((each) => ABOVE.test(wordOf(each)))
  if (name === undefined) return undefined
  source.notice(`The property ${quoted(name)} is read as "above".`)
  return flag(properties[name])
}

export function layerIsAbove(source: Source, layer: TiledLayer): boolean | undefined {
  const said = isAbove(source, layer.properties)
  if (said !== undefined) return said
  const word = wordOf(layer.name)
  if (BELOW.test(word)) return false
  if (!ABOVE.test(word)) return undefined
  const name = quoted(layer.name)
  source.notice(
    `The layer ${name} is drawn over the player because of its name, unless its "above" is false.`,
  )
  return true
}
