import { printable } from '@tallgrass/areas'
import { missingType } from '../create-game.ts'
import { PluginError } from '../faults.ts'
import { Game } from '../game.ts'
import { install } from '../install.ts'
import type { Campaign, Plugins } from '../plugin.ts'
import type { Setup } from '../setup.ts'
import { checkEntities } from './check-entities.ts'
import { checkWorld } from './check-world.ts'
import { SaveError } from './format.ts'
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
  // Systems run in the order of their plug-ins, so that order is part of the game.
  const added = setup.plugins.filter(({ id }) => setup.extras.includes(id))
  const recorded = needs.plugins.flatMap((id) => added.filter((plugin) => plugin.id === id))
  return install(campaign, [recorded, added])
}

/** A check says what it found. Code that merely tripped has nothing to say to a player. */
function causeOf(error: unknown): string {
  const origin = error instanceof PluginError ? error.cause : error
  if (!(error instanceof Error) || origin instanceof TypeError || origin instanceof RangeError) {
    return 'its parts do not fit together'
  }
  return printable(error.message.replace(/\.$/, ''))
}

/** Continues a saved game exactly, or throws a `SaveError` that names the cause. */
export function loadGame(source: string | object, options: LoadOptions): Game {
  const save = readSave(source)
  const setup = setupFor('save', save, options)
  try {
    checkEntities(save, setup)
    const world = restoreSnapshot(save, setup)
    checkWorld(world)
    return new Game(world, save.history, [])
  } catch (error) {
    throw Object.assign(damaged(causeOf(error)), { cause: error })
  }
}
