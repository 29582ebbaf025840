import type { KnownType } from '@tallgrass/areas'
import {
  type Campaign,
  type Game,
  type GameOptions,
  install,
  type LoadOptions,
  openSave,
  type Plugins,
  parseReplay,
  parseSave,
  type Replay,
  ReplayPlayer,
  type SaveData,
  type Schedule,
  type Setup,
  startGame,
} from '@tallgrass/engine'
import { placeableTypes } from '../encounter/registry.ts'
import { OVERWORLD } from './core.ts'

/** Starts a new game, and runs it up to its first prompt. */
export function createGame(options: GameOptions): Game {
  return startGame(OVERWORLD, options)
}

/** Continues a saved game, or throws a `SaveError` that names the cause. */
export function loadGame(source: string | object, options: LoadOptions): Game {
  return openSave(OVERWORLD, source, options)
}

/** Checks a save's form and brings it up to the current format, without needing its campaign. */
export function readSave(source: string | object): SaveData {
  return parseSave(OVERWORLD, source)
}

/** Checks a replay file's text, or throws a `SaveError` that names the cause. */
export function readReplay(text: string): Replay {
  return parseReplay(OVERWORLD, text)
}

/** Plays a replay one command at a time, and stops at the first that turns out differently. */
export class Playback extends ReplayPlayer {
  constructor(replay: Replay, options: LoadOptions) {
    super(OVERWORLD, replay, options)
  }
}

/** The encounter types that an area file may use in a game of this campaign and these plug-ins. */
export function knownTypes(campaign: Campaign, plugins?: Plugins): KnownType[] {
  return placeableTypes(install(OVERWORLD, campaign, plugins))
}

/** Every system of a game of this campaign and these plug-ins, in the order that they run. */
export function scheduleOf(campaign: Campaign, plugins?: Plugins): Schedule {
  return install(OVERWORLD, campaign, plugins).schedule
}

/** What a game of this campaign and these plug-ins is made of, without starting one. */
export function setupWith(campaign: Campaign, plugins?: Plugins): Setup {
  return install(OVERWORLD, campaign, plugins)
}
