import { posix } from 'node:path'
import {
  type Area,
  FileError,
  type Json,
  type KnownType,
  type Place,
  quoted,
} from '@tallgrass/areas'
import { type Layout, readLayout, settleLayout } from '@tallgrass/areas/tiled'
import { SPRITE_NAMES } from '@tallgrass/art'
import { lookUpSpecies } from '@tallgrass/dex'
import type { AssetFiles } from '../assets.ts'
import type { FolderFiles } from '../folder-files.ts'
import type { Report } from '../report.ts'

/** A campaign's map, and where it and each of its sites were written. */
export interface FolderMap {
  readonly area: Area
  readonly file: string
  readonly places: readonly Place[]
  readonly lines: Layout['lines']
}

export interface MapTools {
  readonly files: FolderFiles
  readonly types: readonly KnownType[]
  /** The names of the campaign's own sheets. */
  readonly pictures: readonly string[]
  readonly store: AssetFiles
  /** The cells that each picture of art/ stands on, as decor. */
  readonly scenery: Readonly<Record<string, readonly [number, number]>>
  readonly report: Report
  /** Turns a Showdown paste into a list of Pokémon, and leaves any other value as it is. */
  withoutPaste(value: Json | undefined, place: Place): Json | undefined
}

/** These are faults here, and the reader has a notice for each. */
const UNOPENED = /is missing, so|is not a path relative to the map|is not a PNG, JPEG/
const NO_START = /^[^:]*: No object has the class "start"/

function openerFor(
  path: string,
  { files, report }: MapTools,
): (relative: string) => Uint8Array | undefined {
  return (relative) => {
    const target = posix.join(posix.dirname(path), relative)
    if (!files.isOutside(target)) return files.read(target)
    report.error(
      { file: files.shown(path) },
      `it uses ${quoted(relative)}, which lies outside the campaign's folder.`,
    )
    return undefined
  }
}

/** A sprite that no picture has may name a Pokémon. */
function spriteFor(name: Json | undefined, { pictures }: MapTools): Json | undefined {
  if (typeof name !== 'string' || SPRITE_NAMES.includes(name) || pictures.includes(name))
    return name
  const species = lookUpSpecies(name)
  return species ? { species: species.number } : name
}

function tidyValue(
  key: string,
  value: Json | undefined,
  place: Place,
  tools: MapTools,
): Json | undefined {
  if (key === 'team' || key === 'pokemon') return tools.withoutPaste(value, place)
  return key === 'sprite' ? spriteFor(value, tools) : value
}

function withValuesRead({ objects }: Layout, tools: MapTools): Layout['objects'] {
  return objects.map((object) => {
    const entries = Object.entries(object.properties).map(([key, value]) => [
      key,
      tidyValue(key, value, object.place, tools),
    ])
    return { ...object, properties: Object.fromEntries(entries) }
  })
}

function withSharedPictures(area: Area, store: AssetFiles): Area {
  if (!area.artwork) return area
  const tilesets = area.artwork.tilesets.map((tileset) =>
    tileset.image ? { ...tileset, image: store.addData(tileset.image) } : tileset,
  )
  return { ...area, artwork: { ...area.artwork, tilesets } }
}

function withDarkness(area: Area): Area {
  if (area.properties?.dark !== true) return area
  return { ...area, properties: { sight: 1, ...area.properties } }
}

/** Throws a `FileError` if the file makes no area at all. */
export function readMap(path: string, tools: MapTools): FolderMap {
  const { files, types, store, report } = tools
  const file = files.shown(path)
  const bytes = files.read(path)
  if (!bytes) throw FileError.at({ file }, 'it is not a file.')
  const layout = readLayout(bytes, { file, types, open: openerFor(path, tools) })
  const { area, places, problems, notices } = settleLayout(
    { ...layout, objects: withValuesRead(layout, tools) },
    types,
    tools.scenery,
  )
  for (const problem of problems) report.errors.add(problem)
  for (const notice of notices.filter((one) => !NO_START.test(one))) {
    ;(UNOPENED.test(notice) ? report.errors : report.notices).add(notice)
  }
  return { area: withSharedPictures(withDarkness(area), store), file, places, lines: layout.lines }
}
