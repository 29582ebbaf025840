import type { Content } from '../ecs/component.ts'
import { flawIn, type JsonObject } from '../ecs/json.ts'
import { createWorld } from '../ecs/world.ts'
import { Ledger } from '../ledger/ledger.ts'
import { checkContent, DEEPEST_VALUE } from '../ledger/saved-row.ts'
import type { Core } from '../plugin/core.ts'
import { install } from '../plugin/install.ts'
import type { Campaign, Plugins } from '../plugin/plugin.ts'
import { Game } from './game.ts'
import { runCommand } from './run-command.ts'

export const LARGEST_SEED = 0xffff_ffff

export interface GameOptions {
  readonly campaign: Campaign
  /** A whole number from 0 to 4294967295. The same seed and commands give the same game. */
  readonly seed: number
  readonly plugins?: Plugins
  /** Played in turn, in place of the campaign's own. */
  readonly areas?: readonly Content[]
  /** Settings for the campaign. */
  readonly options?: JsonObject
}

/** Starts a new game, and runs it up to its first prompt. */
export function startGame(
  core: Core,
  { campaign, seed, plugins, areas = [], options }: GameOptions,
): Game {
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw new RangeError(`The seed must be a whole number from 0 to ${LARGEST_SEED}, not ${seed}.`)
  }
  const flaw = flawIn(options, DEEPEST_VALUE)
  if (flaw) throw new RangeError(`The options hold ${flaw}, which a save cannot.`)
  const setup = install(core, campaign, plugins)
  const [missing] = areas.flatMap((area) => core.missingFor(setup, area))
  if (missing) throw new Error(`An area uses the encounter type "${missing}", which is not loaded.`)
  for (const area of areas) checkContent(core, area)
  const world = createWorld({ seed, options, areas: areas.length > 0 ? areas : undefined }, setup)
  core.begin(world)
  const ledger = new Ledger(world)
  campaign.start(world)
  runCommand(world)
  ledger.commit()
  return new Game(ledger)
}
