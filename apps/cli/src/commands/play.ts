import { randomInt } from 'node:crypto'
import { type Game, LARGEST_SEED, type SaveData } from '@tallgrass/engine'
import { createGame } from '@tallgrass/overworld'
import { SaveFile } from '../files/save-file.ts'
import { type GameFlags, setUp } from '../game-setup.ts'
import { openSave } from '../open-save.ts'
import { warn } from '../output.ts'
import { Autosave } from '../terminal/autosave.ts'
import { converse } from '../terminal/converse.ts'

export interface PlayFlags extends GameFlags {
  readonly seed?: number
  readonly save?: string
}

async function start(flags: PlayFlags): Promise<Game> {
  return createGame({ ...(await setUp(flags)), seed: flags.seed ?? randomInt(LARGEST_SEED) })
}

async function resume(file: string, save: SaveData, flags: PlayFlags): Promise<Game> {
  const { game } = await openSave(file, save, flags, 'save to another file')
  const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
  if (added.length > 0)
    warn(`From your next answer on, ${file} will need the plug-in ${added.join(', ')} too.`)
  if (game.view().over) warn(`The game in ${file} has ended. Save to another file for a new one.`)
  return game
}

async function playSaving(game: Game, file: SaveFile): Promise<void> {
  file.begin(game)
  const autosave = new Autosave(game, file)
  await converse(game, (means) => {
    // Quitting ends this sitting, not the saved game.
    if (means?.type !== 'quit' || !game.view().over) autosave.save()
  })
}

/** Only someone who types is warned: answers that come from a file or a program are not lost. */
async function playUnsaved(game: Game): Promise<void> {
  const { isTTY } = process.stdin
  if (isTTY) warn('This game is not being saved. To keep one, play with --save FILE.')
  await converse(game)
  if (isTTY && !game.view().over) warn('', 'The game was not saved.')
}

export async function play(flags: PlayFlags): Promise<void> {
  if (flags.save === undefined) return playUnsaved(await start(flags))
  const file = new SaveFile(flags.save)
  const game = await (file.found ? resume(file.path, file.found, flags) : start(flags))
  await playSaving(game, file)
  if (file.path !== flags.save) warn(`To resume this game, play with --save ${file.path}`)
}
