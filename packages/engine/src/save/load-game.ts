import { printable } from '@tallgrass/areas'
import { missingType } from '../create-game.ts'
import { Game } from '../game.ts'
import { install } from '../install.ts'
import type { Campaign, Plugins } from '../plugin.ts'
import type { Setup } from '../setup.ts'
import { checkEntities } from './check-entities.ts'
import { checkWorld } from './check-world.ts'
import { SaveError } from './format.ts'
import { readHistory } from './history.ts'
import { damaged, readSave } from './read-save.ts'
import { restoreSnapshot, type Snapshot } from './snapshot.ts'

export interface LoadOptions {
  /** The save's own campaign must be among them. */
  readonly campaigns: readonly Campaign[]
  readonly plugins?: Plugins
}

/** The setup that a save or a replay was made with, or a `SaveError` that names what is missing. */
export function setupFor(
  what: 'save' | 'replay',
  needs: Pick<Snapshot, 'campaign' | 'plugins' | 'areas'>,
  { campaigns, plugins }: LoadOptions,
): Setup {
  const campaign = campaigns.find(({ id }) => id === needs.campaign)
  if (!campaign) {
    const message = `This ${what} is of the campaign "${printable(needs.campaign)}", which is not loaded.`
    throw new SaveError('unknown-campaign', message)
  }
  const setup = install(campaign, plugins)
  const missing =
    needs.plugins.find((id) => !setup.plugins.some((plugin) => plugin.id === id)) ??
    missingType(setup, needs.areas)
  if (missing !== undefined) {
    const message = `This ${what} needs the plug-in "${printable(missing)}", which is not loaded. Start the game with --plugin and its file.`
    throw new SaveError('missing-plugin', message)
  }
  return setup
}

/** Continues a saved game exactly, or throws a `SaveError` that names the cause. */
export function loadGame(source: string | object, options: LoadOptions): Game {
  const save = readSave(source)
  const setup = setupFor('save', save, options)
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
