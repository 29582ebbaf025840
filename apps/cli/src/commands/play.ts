import { randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { loadGame } from '@tallgrass/campaigns'
import { type Game, LARGEST_SEED, type SaveData } from '@tallgrass/engine'
import { createGame } from '@tallgrass/overworld'
import { Failure, UsageError } from '../failures.ts'
import { RecordingFile } from '../files/recording-file.ts'
import { SaveFile } from '../files/save-file.ts'
import { type GameFlags, type GameSetup, setUp } from '../game-setup.ts'
import { openSave } from '../open-save.ts'
import { warn } from '../output.ts'
import { Autosave } from '../terminal/autosave.ts'
import { converse, type Listener } from '../terminal/converse.ts'

export interface PlayFlags extends GameFlags {
  readonly seed?: number
  readonly save?: string
  readonly salvage?: string
  readonly record?: string
}

/** A game, and the code that its saves open with. */
interface Sitting {
  readonly game: Game
  readonly setup: GameSetup
  readonly record?: RecordingFile
}

function recordFor({ record, save, salvage }: PlayFlags): RecordingFile | undefined {
  return RecordingFile.at(record, [save, salvage])
}

async function converseRecording({ game, record }: Sitting, onCommand?: Listener): Promise<void> {
  record?.update(game)
  await converse(game, (means) => {
    onCommand?.(means)
    record?.update(game)
  })
  record?.warnIfUnwritten()
}

async function start(flags: PlayFlags): Promise<Sitting> {
  const setup = await setUp(flags)
  const game = createGame({ ...setup, seed: flags.seed ?? randomInt(LARGEST_SEED) })
  return { game, setup, record: recordFor(flags) }
}

async function resume(file: string, save: SaveData, flags: PlayFlags): Promise<Sitting> {
  const { game, setup } = await openSave(file, save, flags, 'save to another file')
  const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
  const kept = flags.salvage ?? file
  if (added.length > 0)
    warn(`From your next answer on, ${kept} will need the plug-in ${added.join(', ')} too.`)
  if (game.view().over) warn(`The game in ${file} has ended. Save to another file for a new one.`)
  return { game, setup, record: recordFor(flags) }
}

async function playSaving(sitting: Sitting, file: SaveFile, asked?: string): Promise<void> {
  const { game, setup } = sitting
  file.begin(game, (text) =>
    loadGame(text, { campaigns: [setup.campaign], plugins: setup.plugins }),
  )
  const autosave = new Autosave(game, file)
  await converseRecording(sitting, (means) => {
    // Quitting ends this sitting, not the saved game.
    if (means?.type !== 'quit' || !game.view().over) autosave.save()
  })
  if (file.path !== asked) warn(`To resume this game, play with --save ${file.path}`)
}

/** Plays a save without what no longer fits. The original is only read. */
async function salvage(copy: string, flags: PlayFlags): Promise<void> {
  const { save } = flags
  if (save === undefined) throw new UsageError('--salvage needs --save, with the save to open.')
  if (copy === '' || existsSync(copy)) {
    throw new UsageError('--salvage needs the name of a file that does not exist yet.')
  }
  const { found } = new SaveFile(save)
  if (!found) throw new Failure(`Cannot read ${save}: there is no such file or folder.`)
  const sitting = await resume(save, found, flags)
  warn(`${save} stays as it was. This game is saved in ${copy}.`)
  await playSaving(sitting, new SaveFile(copy), save)
}

/** Only someone who types is warned: answers that come from a file or a program are not lost. */
async function playUnsaved(sitting: Sitting): Promise<void> {
  const { isTTY } = process.stdin
  if (isTTY) warn('This game is not being saved. To keep one, play with --save FILE.')
  await converseRecording(sitting)
  if (isTTY && !sitting.game.view().over) warn('', 'The game was not saved.')
}

export async function play(flags: PlayFlags): Promise<void> {
  if (flags.salvage !== undefined) return salvage(flags.salvage, flags)
  if (flags.save === undefined) return playUnsaved(await start(flags))
  const file = new SaveFile(flags.save)
  const sitting = await (file.found ? resume(file.path, file.found, flags) : start(flags))
  await playSaving(sitting, file, flags.save)
}
