import { type Area, type JsonObject, sitesOf } from '@tallgrass/areas'
import { HP, Inventory, Look, Name, Party, Session } from './components.ts'
import { spawn } from './ecs/entities.ts'
import { createWorld } from './ecs/world.ts'
import { Game, runPass } from './game.ts'
import { install } from './install.ts'
import type { Campaign, Plugins } from './plugin.ts'
import type { Setup } from './setup.ts'

export const LARGEST_SEED = 0xffff_ffff

export interface GameOptions {
  readonly campaign: Campaign
  /** A whole number from 0 to 4294967295. The same seed and commands give the same game. */
  readonly seed: number
  readonly plugins?: Plugins
  /** Played in turn, in place of the campaign's own. */
  readonly areas?: readonly Area[]
  /** Settings for the campaign. */
  readonly options?: JsonObject
}

/** The first encounter type that these areas use and the setup lacks. */
export function missingType(setup: Setup, areas: readonly Area[]): string | undefined {
  return areas.flatMap(sitesOf).find(({ type }) => !setup.encounters.has(type))?.type
}

export function createGame({ campaign, seed, plugins, areas = [], options }: GameOptions): Game {
  if (!Number.isInteger(seed) || seed < 0 || seed > LARGEST_SEED) {
    throw new RangeError(`The seed must be a whole number from 0 to ${LARGEST_SEED}, not ${seed}.`)
  }
  const setup = install(campaign, plugins)
  const missing = missingType(setup, areas)
  if (missing) throw new Error(`An area uses the encounter type "${missing}", which is not loaded.`)
  const world = createWorld({ seed, options, areas: areas.length > 0 ? areas : undefined }, setup)
  const trainer = spawn(
    world,
    Name.with(),
    Look.with({ sprite: 'player' }),
    HP.with(),
    Inventory.with(),
    Party.with(),
  )
  world.session = spawn(world, Session.with({ trainer }))
  campaign.start(world)
  return new Game(world, '', runPass(world))
}
