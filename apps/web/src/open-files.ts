import { type Area, decodeText, FileError, isClutter, LIMITS, printable } from '@tallgrass/areas'
import { DEFAULT_MANIFEST } from '@tallgrass/campaigns/manifests'
import { REPLAY_FORMAT, SAVE_FORMAT } from '@tallgrass/engine'
import { knownTypes, readReplay } from '@tallgrass/overworld'
import type { App } from './app.ts'
import { loadCampaign } from './campaigns.ts'
import { dismiss, notify } from './notices.ts'

/** Files that a Tiled map refers to, and that are no areas themselves. */
const COMPANION = /\.(png|jpe?g|gif|webp|bmp|tsx|tsj|tx|tj)$/i
const TILED_MAP = /\.tm[xj]$/i
const MOST_NOTICES = 5

interface Opened {
  readonly name: string
  readonly bytes: Uint8Array
}

/** Refuses a file that is past the limit before reading any of it. */
export async function readFile(file: File): Promise<Opened> {
  if (file.size > LIMITS.fileBytes) {
    throw new Error(
      `${printable(file.name)} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`,
    )
  }
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
}

async function openAreas(app: App, files: readonly Opened[]): Promise<void> {
  const { readArea } = await import('@tallgrass/areas/tiled')
  const types = knownTypes(await loadCampaign(DEFAULT_MANIFEST.id), app.launch.plugins)
  const used = new Set<Opened>()
  // Dropped files come without their folders, so a map's references are matched by name.
  function open(path: string): Uint8Array | undefined {
    const file = files.find(
      ({ name }) => name.toLowerCase() === path.split('/').at(-1)?.toLowerCase(),
    )
    if (file) used.add(file)
    return file?.bytes
  }
  const areas: Area[] = []
  const notes: string[] = []
  const refused = new Map<Opened, FileError>()
  for (const file of files.filter(({ name }) => !COMPANION.test(name))) {
    try {
      const { area, notices } = readArea(file.bytes, { file: file.name, types, open })
      areas.push(area)
      notes.push(...notices)
    } catch (error) {
      if (!(error instanceof FileError)) throw error
      refused.set(file, error)
    }
  }
  // A Tiled map comes with its whole folder: licences, credits and tilesets that it does not use.
  const isFolder = areas.some(({ artwork }) => artwork)
  for (const [file, error] of refused) {
    if (used.has(file)) continue
    if (!isFolder || TILED_MAP.test(file.name)) throw error
    notes.push(`Left out: ${error.message}`)
  }
  if (areas.length === 0)
    throw new Error(
      'None of those files is an area. Open a letter grid, or a Tiled map together with its tilesets.',
    )
  app.areas.value = areas
  const more = notes.length > MOST_NOTICES ? [`And ${notes.length - MOST_NOTICES} more.`] : []
  const ready = `Ready to play: ${areas.map(({ name }) => name).join(', ')}.`
  const tip = notes.some((note) => note.includes('is missing'))
    ? ' To see its pictures, open a map together with its tilesets and images.'
    : ''
  const text = [ready + tip, ...notes.slice(0, MOST_NOTICES), ...more].join('\n')
  const play = {
    label: 'Play it',
    run: () => {
      dismiss('areas')
      return app.newGame(DEFAULT_MANIFEST.id)
    },
  }
  if (notes.length > 0) notify('areas', text, [play])
  else dismiss('areas')
}

/** Opens whatever the player picked or dropped: a save, a replay, or areas in the order of their names. */
export async function openFiles(app: App, given: readonly File[]): Promise<void> {
  if (given.length === 0) return
  const wanted = given.filter(({ name }) => !isClutter(name))
  const sorted = (wanted.length > 0 ? wanted : given).toSorted((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  )
  const files = await Promise.all(sorted.map(readFile))
  const [{ name, bytes }] = files
  const text = files.length === 1 && !COMPANION.test(name) ? decodeText(bytes, name) : ''
  if (text.includes(`"${SAVE_FORMAT}"`)) return app.importSave(text)
  if (text.includes(`"${REPLAY_FORMAT}"`)) return app.watch(readReplay(text))
  return openAreas(app, files)
}
