import { printable } from '@tallgrass/areas'
import { missingType } from '../create-game.ts'
import { Game } from '../game.ts'
import { install } from '../install.ts'
import type { Campaign, Plugins } from '../plugin.ts'
import { checkEntities } from './check-entities.ts'
import { checkWorld } from './check-world.ts'
import { SaveError } from './format.ts'
import { readHistory } from './history.ts'
import { damaged, readSave } from './read-save.ts'
import { restoreSnapshot } from './snapshot.ts'

export interface LoadOptions {
  /** The save's own campaign must be among them. */
  readonly campaigns: readonly Campaign[]
  readonly plugins?: Plugins
}

/** Continues a saved game exactly, or throws a `SaveError` that names the cause. */
export function loadGame(source: string | object, { campaigns, plugins }: LoadOptions): Game {
  const save = readSave(source)
  const campaign = campaigns.find(({ id }) => id === save.campaign)
  if (!campaign) {
    throw new SaveError(
      'unknown-campaign',
      `This save is of the campaign "${printable(save.campaign)}", which is not loaded.`,
    )
  }
  const setup = install(campaign, plugins)
  const missing =
    save.plugins.find((id) => !setup.plugins.some((plugin) => plugin.id === id)) ??
    missingType(setup, save.areas)
  if (missing !== undefined) {
    const message = `This save needs the plug-in "${printable(missing)}", which is not loaded. Start the game with --plugin and its file.`
    throw new SaveError('missing-plugin', message)
  }
  try {
    checkEntities(save, setup)
    readHistory(save.history)
    const world = restoreSnapshot(save, setup)
    checkWorld(world)
    return new Game(world, save.history, [])
  } catch (error) {
    throw damaged(printable((error as Error).message.replace(/\.$/, '')))
  }
}
