import { posix } from 'node:path'
import { FileError, quoted } from '@tallgrass/areas'
import { kindOf } from '@tallgrass/files'
import type { FolderFiles } from '../folder-files.ts'
import { FOLDER_LIMITS } from '../limits.ts'
import type { Report } from '../report.ts'

const MAP = /\.(map|txt|tmx|tmj|json)$/i
const TILED = /\.(tmx|tmj|json)$/i
/** What Tiled maps refer to, and notes. */
const BESIDE_MAPS = /\.(tsx|tsj|tx|tj|png|jpe?g|gif|webp|bmp|md)$/i

function idOfMap(path: string): string {
  return posix.parse(path).name.normalize()
}

function isMap(files: FolderFiles, path: string, report: Report): boolean {
  if (/\.json$/i.test(path)) {
    return kindOf(report.attempt(() => files.read(path)) ?? '') !== 'tileset'
  }
  if (!MAP.test(path) && !BESIDE_MAPS.test(path)) {
    report.notice(
      { file: files.shown(path) },
      'it is left out: a map is a .map, .tmx or .tmj file.',
    )
  }
  return MAP.test(path) && !/(^|\/)readme\.txt$/i.test(path)
}

/** Of a Tiled map and its export, the newer counts. Any other two of one name are a fault. */
function oneOf(files: FolderFiles, first: string, second: string, report: Report): string {
  const isExport =
    TILED.test(first) && TILED.test(second) && posix.dirname(first) === posix.dirname(second)
  if (!isExport) {
    const id = quoted(idOfMap(first))
    report.error(
      { file: files.shown(second) },
      `${files.shown(first)} is also the map ${id}. Rename one.`,
    )
    return first
  }
  const [older, newer] = [first, second].sort((a, b) => files.changedAt(a) - files.changedAt(b))
  report.notice(
    { file: files.shown(older) },
    `it is left out, since ${files.shown(newer)} is newer.`,
  )
  return newer
}

/** The path of each map, by its id. */
export function findMaps(files: FolderFiles, report: Report): Map<string, string> {
  const all = files.list('maps')
  const place = { file: files.shown('maps') }
  files.checkTotal('maps', all, FOLDER_LIMITS.mapBytes)
  if (all.filter((path) => MAP.test(path)).length > FOLDER_LIMITS.maps) {
    throw FileError.at(place, `it passes the limit of ${FOLDER_LIMITS.maps} maps.`)
  }
  const paths = new Map<string, string>()
  for (const path of all.filter((one) => isMap(files, one, report))) {
    const id = idOfMap(path)
    const rival = paths.get(id)
    if (id.includes('#'))
      report.error({ file: files.shown(path) }, 'a map\'s name cannot hold "#".')
    else paths.set(id, rival ? oneOf(files, rival, path, report) : path)
  }
  return paths
}
