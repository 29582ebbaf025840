import { randomInt } from 'node:crypto'
import { CAMPAIGNS, loadGame } from '@tallgrass/campaigns'
import {
  type Area,
  createGame,
  type Game,
  hashOfArea,
  LARGEST_SEED,
  type SaveData,
} from '@tallgrass/engine'
import { UsageError } from '../failures.ts'
import { opening } from '../files/read.ts'
import { SaveFile } from '../files/save-file.ts'
import { campaignNamed, type GameFlags, readAreas, setUp } from '../game-setup.ts'
import { warn } from '../output.ts'
import { loadPlugins } from '../plugins/load.ts'
import { Autosave } from '../terminal/autosave.ts'
import { converse } from '../terminal/converse.ts'

export interface PlayFlags extends GameFlags {
  readonly seed?: number
  readonly save?: string
}

async function start(flags: PlayFlags): Promise<Game> {
  return createGame({ ...(await setUp(flags)), seed: flags.seed ?? randomInt(LARGEST_SEED) })
}

function isRouteOf(save: SaveData, areas: readonly Area[]): boolean {
  const played = (save.route ?? []).map((index) => save.areas[index])
  return played.map(hashOfArea).join() === areas.map(hashOfArea).join()
}

async function resume(file: string, save: SaveData, flags: PlayFlags): Promise<Game> {
  const contradiction = (flag: string, fact: string): UsageError =>
    new UsageError(`${file} ${fact}. Leave out ${flag} to resume it, or save to another file.`)
  if (flags.campaign !== undefined && campaignNamed(flags.campaign).id !== save.campaign) {
    throw contradiction('--campaign', `is a game of the campaign ${save.campaign}`)
  }
  if (flags.seed !== undefined && flags.seed !== save.seed) {
    throw contradiction('--seed', `has the seed ${save.seed}`)
  }
  const plugins = await loadPlugins(flags.plugin)
  const game = opening(file, () => loadGame(save, { plugins }))
  const campaign = CAMPAIGNS.find(({ id }) => id === save.campaign)
  if (campaign && flags.area && !isRouteOf(save, readAreas(flags.area, campaign, plugins))) {
    throw contradiction('--area', 'was played on other areas')
  }
  const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
  if (added.length > 0)
    warn(`From your next answer on, ${file} will need the plug-in ${added.join(', ')} too.`)
  if (game.view().over) warn(`The game in ${file} has ended. Save to another file for a new one.`)
  return game
}

async function playSaving(game: Game, file: SaveFile): Promise<void> {
  file.begin(game)
  const autosave = new Autosave(game, file)
  await converse(game, (command) => {
    // Quitting ends this sitting, not the saved game.
    if (command !== 'quit' || !game.view().over) autosave.save()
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
