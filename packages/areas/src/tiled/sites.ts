import type { Area, Cell, Rect, Site } from '../area/area.ts'
import type { TileLayer } from '../area/artwork.ts'
import { TILE_ID, unpackLayer } from '../area/layers.ts'
import { quoted } from '../reading/printable.ts'
import type { MapObject } from './objects.ts'
import type { Source } from './source.ts'
import { meansStart, meansWall, START } from './spellings.ts'

/** The objects that are the start or an encounter, each with that id as its class. */
export function knownObjects(
  source: Source,
  objects: readonly MapObject[],
): Map<MapObject, string> {
  const ids = [START, ...source.options.types.map(({ id }) => id)]
  const byName = new Map(ids.map((id) => [id.toLowerCase(), id]))
  const known = new Map<MapObject, string>()
  for (const object of objects) {
    const id = byName.get(object.class.toLowerCase())
    const named = byName.get(object.name.trim().toLowerCase())
    if (id) known.set(object, id)
    else if (named && named !== START && !object.class && !object.tile) {
      source.notice(`Objects named ${quoted(object.name)} are taken to be of that class.`)
      known.set(object, named)
    }
  }
  if (![...known.values()].includes(START)) {
    const start = likelyStart(
      source,
      objects.filter((object) => !known.has(object)),
    )
    if (start) known.set(start, START)
  }
  return known
}

/** The first object that another engine would start at: by its class, its name or its layer. */
function likelyStart(source: Source, objects: readonly MapObject[]): MapObject | undefined {
  const clues: [string, (object: MapObject) => string][] = [
    ['of the class', (object) => object.class],
    ['named', (object) => object.name],
    ['in the layer', (object) => object.flat.layer.name],
  ]
  for (const [words, clueOf] of clues) {
    const start = objects.find((object) => meansStart(clueOf(object)))
    if (!start) continue
    const which = `the first one ${words} ${quoted(clueOf(start))}`
    source.notice(`No object has the class "start", so play starts at ${which}.`)
    return start
  }
  return undefined
}

/** Speaks of an object that is no encounter, if it has a class or does nothing else either. */
export function noticeUnknown(source: Source, object: MapObject, blocks: boolean): void {
  if (object.class && !meansWall(object.class)) {
    const ids = [START, ...source.options.types.map(({ id }) => id)].join(', ')
    const name = quoted(object.class)
    source.notice(`The class ${name} is unknown, so its objects are no encounters. Known: ${ids}.`)
  } else if (!blocks && !object.tile && !object.fields.text) {
    const name = quoted(object.flat.layer.name)
    source.notice(`Objects without a class in the layer ${name} are ignored.`)
  }
}

/** Puts the start and the encounters on the area's cells. */
export function placeSites(
  source: Source,
  known: ReadonlyMap<MapObject, string>,
  bounds: Rect,
  terrain: readonly string[],
  paintedStart: () => Cell | undefined,
): Pick<Area, 'start' | 'objects'> {
  const sites = new Map<number, Site>()
  let start: Cell | undefined
  for (const [object, type] of known) {
    const { properties, cell } = object
    const x = cell.x - bounds.x
    const y = cell.y - bounds.y
    const say = (text: string): void =>
      source.notice(`The ${type} object at row ${y}, column ${x} ${text}.`)
    if (terrain[y]?.[x] === undefined) {
      say('lies outside the map and is ignored')
      continue
    }
    if (terrain[y][x] === 'X') say('is on a blocked cell')
    if (object.isLarge) say('covers several cells, but only this one counts')
    if (type === START) {
      if (start) {
        const cells = `row ${start.y}, column ${start.x} and row ${y}, column ${x}`
        throw source.refusal(`the map has two starts, at ${cells}. Keep only one.`, object.fields)
      }
      start = { x, y }
    } else if (sites.has(y * bounds.width + x)) {
      say('shares its cell with an earlier one and is ignored')
    } else {
      const extra = Object.keys(properties).length > 0 && { properties }
      sites.set(y * bounds.width + x, { type, x, y, ...extra })
    }
  }
  start ??= paintedStart() ?? firstFreeCell(source, terrain, sites)
  return { start, objects: [...sites.values()] }
}

/** The first tile of a layer with a name such as "start". */
export function startTile(
  source: Source,
  layers: readonly TileLayer[],
  width: number,
): Cell | undefined {
  const layer = layers.find(({ name, tiles }) => tiles > 0 && meansStart(name))
  if (!layer) return undefined
  const at = unpackLayer(layer).findIndex((tile) => (tile & TILE_ID) !== 0)
  const which = `the first tile of the layer ${quoted(layer.name)}`
  source.notice(`No object has the class "start", so play starts at ${which}.`)
  return { x: at % width, y: Math.floor(at / width) }
}

function firstFreeCell(source: Source, terrain: readonly string[], sites: Map<number, Site>): Cell {
  for (const [y, row] of terrain.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 'X' || sites.has(y * row.length + x)) continue
      source.notice(`No object has the class "start", so play starts at row ${y}, column ${x}.`)
      return { x, y }
    }
  }
  throw source.refusal('the map has no start and no free cell. Add an object of the class "start".')
}
