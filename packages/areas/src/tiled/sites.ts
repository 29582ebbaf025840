import type { Area, Cell, Rect, Site } from '../area.ts'
import { quoted } from '../printable.ts'
import type { MapObject } from './objects.ts'
import type { Source } from './source.ts'

export const START = 'start'

/** The objects that name the start or an encounter type, with that id as their class. */
export function knownObjects(source: Source, objects: readonly MapObject[]): MapObject[] {
  const ids = [START, ...source.options.types.map(({ id }) => id)]
  const byName = new Map(ids.map((id) => [id.toLowerCase(), id]))
  const known: MapObject[] = []
  for (const object of objects) {
    const id = byName.get(object.class.toLowerCase())
    if (id) known.push({ ...object, class: id })
    else if (object.class) {
      const name = quoted(object.class)
      source.notice(
        `The class ${name} is unknown, so its objects are no encounters. Known: ${ids.join(', ')}.`,
      )
    } else if (!object.collides) {
      source.notice(`Objects without a class in the layer ${quoted(object.layer)} are ignored.`)
    }
  }
  return known
}

/** Puts the start and the encounters on the area's cells. */
export function placeSites(
  source: Source,
  objects: readonly MapObject[],
  bounds: Rect,
  terrain: readonly string[],
): Pick<Area, 'start' | 'objects'> {
  const sites = new Map<number, Site>()
  let start: Cell | undefined
  for (const object of objects) {
    const { class: type, properties, footprint } = object
    const x = object.x - bounds.x
    const y = object.y - bounds.y
    const say = (text: string): void =>
      source.notice(`The ${type} object at row ${y}, column ${x} ${text}.`)
    if (terrain[y]?.[x] === undefined) {
      say('lies outside the map and is ignored')
      continue
    }
    if (terrain[y][x] === 'X') say('is on a blocked cell')
    if (footprint.width * footprint.height > 1)
      say('covers several cells, but only this one counts')
    if (type === START) {
      if (start) {
        const cells = `row ${start.y}, column ${start.x} and row ${y}, column ${x}`
        throw source.refusal(`the map has two starts, at ${cells}. Keep only one.`, object)
      }
      start = { x, y }
    } else if (sites.has(y * bounds.width + x)) {
      say('shares its cell with an earlier one and is ignored')
    } else {
      const extra = Object.keys(properties).length > 0 && { properties }
      sites.set(y * bounds.width + x, { type, x, y, ...extra })
    }
  }
  return { start: start ?? firstFreeCell(source, terrain, sites), objects: [...sites.values()] }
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
