import type { Content } from '../ecs/component.ts'
import type { Core } from '../plugin/core.ts'
import { install } from '../plugin/install.ts'
import type { Campaign, Plugins } from '../plugin/plugin.ts'
import type { Setup } from '../plugin/setup.ts'
import { printable } from '../text/printable.ts'
import { SaveError } from './format.ts'

export interface LoadOptions {
  /** The save's own campaign must be among them. */
  readonly campaigns: readonly Campaign[]
  readonly plugins?: Plugins
  /**
   * Opens a save without its plug-ins that are gone, and without values that they no longer take.
   * `game.notices` says what was dropped. Keep the original, and save the game somewhere new.
   */
  readonly dropUnusable?: boolean
}

interface Needs {
  readonly campaign: string
  readonly plugins: readonly string[]
  readonly areas: readonly Content[]
}

/** The ids of the plug-ins that a save or a replay needs and the setup lacks. */
export function missingPlugins(setup: Setup, needs: Needs): string[] {
  const absent = needs.plugins.filter((id) => !setup.plugins.some((plugin) => plugin.id === id))
  return [
    ...new Set([...absent, ...needs.areas.flatMap((area) => setup.core.missingFor(setup, area))]),
  ]
}

function describeMissing(ids: readonly string[]): string {
  const names = printable(ids.map((id) => `"${id}"`).join(', '))
  return ids.length === 1
    ? `the plug-in ${names}, which is not loaded. Start the game with --plugin and its file.`
    : `the plug-ins ${names}, which are not loaded. Start the game with --plugin and each file that brings them.`
}

/** The setup that a save or a replay was made with, or a `SaveError` that names what is missing. */
export function setupFor(
  core: Core,
  what: 'save' | 'replay',
  needs: Needs,
  { campaigns, plugins, dropUnusable }: LoadOptions,
): Setup {
  const campaign = campaigns.find(({ id }) => id === needs.campaign)
  if (!campaign) {
    const message = `This ${what} is of the campaign "${printable(needs.campaign)}", which is not loaded.`
    throw new SaveError('unknown-campaign', message)
  }
  const setup = install(core, campaign, plugins)
  const missing = missingPlugins(setup, needs)
  if (missing.length > 0 && !dropUnusable) {
    throw new SaveError('missing-plugin', `This ${what} needs ${describeMissing(missing)}`)
  }
  if (setup.extras.length === 0) return setup
  // Encounter types and plain systems take their turns as installed, so that order is part of the game.
  const added = setup.plugins.filter(({ id }) => setup.extras.includes(id))
  const recorded = needs.plugins.flatMap((id) => added.filter((plugin) => plugin.id === id))
  return install(core, campaign, [recorded, added])
}
