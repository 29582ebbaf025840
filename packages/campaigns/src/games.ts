import { printable, siteProblems } from '@tallgrass/areas'
import type * as engine from '@tallgrass/engine'
import * as overworld from '@tallgrass/overworld'
import { LARGE_CAMPAIGNS } from '#large'
import { duel } from '../battle/game.ts'
import { classic } from '../classic/game.ts'
import { adventure } from './adventure.ts'
import { idleDefinitions } from './definitions.ts'

export const CAMPAIGNS: readonly engine.Campaign[] = [classic, adventure, duel, ...LARGE_CAMPAIGNS]

/** A built-in campaign's id, or a campaign itself. */
export type CampaignChoice = string | engine.Campaign

export function findCampaign(choice: CampaignChoice = classic): engine.Campaign {
  if (typeof choice !== 'string') return choice
  const campaign = CAMPAIGNS.find(({ id }) => id === choice.trim().toLowerCase())
  if (campaign) return campaign
  const known = CAMPAIGNS.map(({ id }) => id).join(', ')
  throw new RangeError(`There is no campaign "${printable(choice)}". Use one of: ${known}.`)
}

/** What `createGame` takes: `campaign`, `seed`, `plugins`, `areas` and `options`. */
export interface GameOptions extends Omit<engine.GameOptions, 'campaign' | 'seed'> {
  /** Classic unless given. */
  readonly campaign?: CampaignChoice
  /** A whole number from 0 to 4294967295; 0 unless given. The same seed gives the same game. */
  readonly seed?: number
}

function checkAreas({ campaign, plugins, areas = [] }: engine.GameOptions): void {
  if (areas.length === 0) return
  const types = overworld.knownTypes(campaign, plugins)
  for (const area of areas) {
    const problems = siteProblems(area, types)
    if (problems.length > 0) throw new Error(`${printable(area.name)}: ${problems.join(' ')}`)
  }
}

/**
 * Starts a new game, and runs it up to its first prompt. A site with wrong properties is refused.
 * @example const game = createGame({ campaign: 'classic', seed: 7, plugins: [hotSpring] })
 */
export function createGame({ campaign, seed = 0, ...rest }: GameOptions = {}): engine.Game {
  const options = { ...rest, seed, campaign: findCampaign(campaign) }
  checkAreas(options)
  const idle = idleDefinitions(options)
  if (idle) throw new Error(idle)
  return overworld.createGame(options)
}

/** Continues a game from `game.save()`, or throws a `SaveError` that names the cause. */
export function loadGame(
  save: string | object,
  { campaigns = [], ...rest }: Partial<engine.LoadOptions> = {},
): engine.Game {
  return overworld.loadGame(save, { campaigns: [...campaigns, ...CAMPAIGNS], ...rest })
}
