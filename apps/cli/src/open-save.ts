import type { Area } from '@tallgrass/areas'
import { loadGame } from '@tallgrass/campaigns'
import {
  type Campaign,
  type Game,
  hashOfArea,
  type LoadOptions,
  type SaveData,
  SaveError,
} from '@tallgrass/engine'
import { campaignsWith } from './campaigns.ts'
import { Failure, UsageError } from './failures.ts'
import { opening } from './files/read.ts'
import { type GameFlags, type GameSetup, readAreas } from './game-setup.ts'
import { warn } from './output.ts'
import { loadPlugins } from './plugins/load.ts'

export interface OpenedSave {
  readonly game: Game
  readonly setup: GameSetup
}

function isSameRoute(played: readonly Area[], areas: readonly Area[]): boolean {
  return played.map(hashOfArea).join() === areas.map(hashOfArea).join()
}

interface OpenFlags extends GameFlags {
  readonly seed?: number
  /** The new file for a save that is opened without what no longer fits. */
  readonly salvage?: string
}

function load(file: string, save: SaveData, code: LoadOptions, flags: OpenFlags): Game {
  try {
    return loadGame(save, { ...code, dropUnusable: flags.salvage !== undefined })
  } catch (error) {
    if (!(error instanceof SaveError && error.canDrop)) throw error
    const kept = (flags.plugin ?? []).map((path) => ` --plugin ${path}`).join('')
    const offer = `To go on without it in a copy, use "tallgrass play${kept} --save ${file} --salvage NEW-FILE".`
    throw new Failure(`${file}: ${error.message} ${offer}`)
  }
}

/** Opens a file's save, unless a flag contradicts it. `otherwise` is the way to keep that flag. */
export async function openSave(
  file: string,
  save: SaveData,
  flags: OpenFlags,
  otherwise: string,
): Promise<OpenedSave> {
  const contradiction = (flag: string, fact: string): UsageError =>
    new UsageError(`${file} ${fact}. Leave out ${flag} to resume it, or ${otherwise}.`)
  const plugins = await loadPlugins(flags.plugin)
  const campaigns = await campaignsWith(flags.campaign, plugins)
  if (flags.campaign !== undefined && campaigns[0].id !== save.campaign) {
    throw contradiction('--campaign', `is a game of the campaign ${save.campaign}`)
  }
  if (flags.seed !== undefined && flags.seed !== save.seed) {
    throw contradiction('--seed', `has the seed ${save.seed}`)
  }
  const game = opening(file, () => load(file, save, { campaigns, plugins }, flags))
  const campaign = campaigns.find(({ id }) => id === save.campaign) as Campaign
  const areas = (save.route ?? []).map((index) => save.areas[index])
  if (flags.area && !isSameRoute(areas, readAreas(flags.area, campaign, plugins))) {
    throw contradiction('--area', 'was played on other areas')
  }
  warn(game.notices)
  return { game, setup: { campaign, plugins, areas } }
}
