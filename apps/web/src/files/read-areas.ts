import { type Area, FileError, type KnownType, siteProblems } from '@tallgrass/areas'
import { readArea } from '@tallgrass/areas/tiled'
import { readAs } from '@tallgrass/files'
import { ADVICE } from './advice.ts'
import type { GivenFile } from './read-file.ts'

/** Files that a Tiled map refers to, and that are no areas themselves. */
const COMPANION = /\.(png|jpe?g|gif|webp|bmp|tsx|tsj|tx|tj)$/i
const TILED_MAP = /\.tm[xj]$/i

export interface AreaReading {
  readonly areas: readonly Area[]
  readonly notices: readonly string[]
}

/** Dropped files come without their folders, so a map's references are matched by name. */
function isAt(path: string, { name }: GivenFile): boolean {
  return name.normalize().toLowerCase() === path.split('/').at(-1)?.normalize().toLowerCase()
}

/** Reads the areas among some files, which may also be the tilesets and pictures of those. */
export function readAreas(files: readonly GivenFile[], types: readonly KnownType[]): AreaReading {
  const used = new Set<GivenFile | undefined>()
  function open(path: string): Uint8Array | undefined {
    const file = files.find((one) => isAt(path, one))
    used.add(file)
    return file?.bytes
  }
  const areas: Area[] = []
  const notices: string[] = []
  const refused = new Map<GivenFile, FileError>()
  const maps = files.filter(({ name }) => !COMPANION.test(name))
  // Without any map, the first file's refusal says what it is instead.
  for (const given of maps.length > 0 ? maps : files.slice(0, 1)) {
    const { name: file, bytes: source } = given
    try {
      const read = readAs(
        { file, source, wanted: ['area', 'save', 'replay'], advice: ADVICE },
        () => readArea(source, { file, types, open }),
      )
      areas.push(read.area)
      for (const notice of [...siteProblems(read.area, types), ...read.notices]) {
        notices.push(maps.length > 1 ? `${read.area.name}: ${notice}` : notice)
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      refused.set(given, error)
    }
  }
  // A Tiled map comes with its whole folder: licences, credits and tilesets that it does not use.
  const isFolder = areas.some(({ artwork }) => artwork)
  for (const [file, error] of refused) {
    if (used.has(file) && areas.length > 0) continue
    if (!isFolder || TILED_MAP.test(file.name)) throw error
    notices.push(`Left out: ${error.message}`)
  }
  return { areas, notices }
}
