import { decodeText, isClutter, printable } from '@tallgrass/areas'
import { RECORDING_FORMAT, REPLAY_FORMAT, SAVE_FORMAT } from '@tallgrass/engine'
import { readReplay } from '@tallgrass/overworld'
import type { App } from '../app.ts'
import { campaignName } from '../campaigns.ts'
import { dismiss, firstLines, notify } from '../notices.ts'
import { openAreas } from './own-areas.ts'
import { type GivenFile, readFile } from './read-file.ts'

const KINDS = { save: SAVE_FORMAT, replay: REPLAY_FORMAT, recording: RECORDING_FORMAT }

/** By its field, since a nickname may spell the name of a format. */
function gameKindOf({ name, bytes }: GivenFile): string | undefined {
  try {
    const text = decodeText(bytes, name)
    const isIn = (format: string): boolean => new RegExp(`"format"\\s*:\\s*"${format}"`).test(text)
    return Object.entries(KINDS).find(([, format]) => isIn(format))?.[0]
  } catch {
    return undefined
  }
}

function openGame(app: App, file: GivenFile): Promise<void> {
  const [kind, text] = [gameKindOf(file), decodeText(file.bytes, file.name)]
  if (kind === 'save') return app.saves.importSave(text)
  return kind === 'replay' ? app.watch(readReplay(text)) : app.watchRecording(text)
}

async function offerAreas(app: App, files: readonly GivenFile[]): Promise<void> {
  const { own, notices } = await openAreas(files, app.launch)
  app.ownAreas.value = own
  // They are played from the title screen, which the list of saves would cover.
  app.openDialog(undefined)
  if (notices.length === 0) return dismiss('areas')
  const tip = notices.some((notice) => notice.includes('is missing'))
    ? ' To see its pictures, open a map together with its tilesets and images.'
    : ''
  const play = {
    label: `Play it in ${campaignName(own.campaign)}`,
    run: () => app.newGame(own.campaign),
  }
  notify('areas', `Ready to play: ${own.names}.${tip}\n${firstLines(notices)}`, [play])
}

/** Opens whatever the player picked or dropped: a save, a replay, a recording, or areas in the order of their names. */
export async function openFiles(app: App, given: readonly File[]): Promise<void> {
  if (given.length === 0) return
  const meant = given.filter(({ name }) => !isClutter(name))
  const sorted = (meant.length > 0 ? meant : given).toSorted((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  )
  const files = await Promise.all(sorted.map(readFile))
  const game = files.find(gameKindOf)
  if (!game) return offerAreas(app, files)
  if (files.length === 1) return openGame(app, game)
  const kind = gameKindOf(game)
  const each = kind === 'recording' ? kind : 'save or replay'
  throw new Error(`${printable(game.name)} is a ${kind}. Open each ${each} by itself.`)
}
