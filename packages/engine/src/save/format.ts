import type { Content, Schema } from '../ecs/component.ts'
import type { JsonObject } from '../ecs/json.ts'

export const SAVE_FORMAT = 'tallgrass-save'
export const SAVE_VERSION = 2
/** How many levels deep a save or a replay may nest. */
export const DEEPEST_SAVE = 64

/** Fields by component and name. One left out is 0, '' or undefined. */
export type SavedComponents = Record<string, Record<string, unknown>>

/** An entity as plain data. Another entity is written as its key, an area as a `ContentReference`. */
export interface SavedEntity {
  readonly key: number
  readonly components: SavedComponents
}

export interface Counters {
  readonly nextKey: number
  /** The state of each random stream. */
  readonly random: Readonly<Record<string, readonly number[]>>
}

/** All that changes in play. */
export interface State extends Counters {
  readonly entities: readonly SavedEntity[]
  /** The one copy of each area that the game needs and its code cannot name. */
  readonly areas: readonly Content[]
}

/** What takes a state back to just before its question was asked. */
export interface Rewind extends Counters {
  /** The keys of the entities that have changed since. */
  readonly changed: readonly number[]
  /** Those of them that were there, as they were. */
  readonly entities: readonly SavedEntity[]
}

/** A component as it was defined when the save was written. */
export interface SavedSchema {
  readonly plugin: string
  readonly fields: Schema
}

/** What a game was made with. It is the same in each of its saves. */
export interface Makings {
  readonly format: typeof SAVE_FORMAT
  readonly version: number
  readonly campaign: string
  readonly campaignVersion: number
  readonly seed: number
  readonly options?: JsonObject
  /** The plug-ins that were added to the campaign's own. */
  readonly plugins: readonly string[]
  /** The version of each plug-in that is past its first. */
  readonly versions: Readonly<Record<string, number>>
  /** Absent from a save of format 1, which did not record them. */
  readonly components?: Readonly<Record<string, SavedSchema>>
  /** The indexes in `areas` of those played in place of the campaign's own. */
  readonly route?: readonly number[]
}

/** A save before it is turned into text. */
export interface SaveData extends Makings, State {
  /** Every command so far, for replays; see `history.ts`. Opening a save never runs them. */
  readonly history: string
  /** The last battle, one `Frame` to a line. It is empty or absent if that was not recorded. */
  readonly recording?: string
  readonly asked?: Rewind
  readonly checksum: string
}

/** A save whose form has not been checked yet. */
export type Unchecked = Record<string, unknown>

/** The step under n turns a save of format n into one of format n + 1. */
export type Migrations = Readonly<Record<number, (save: Unchecked) => Unchecked>>

/** A save that cannot be opened. `problem` is for programs, the message for people. */
export class SaveError extends Error {
  override readonly name = 'SaveError'
  readonly problem:
    | 'not-a-save'
    | 'damaged'
    | 'newer'
    | 'missing-plugin'
    | 'changed-plugin'
    | 'unknown-campaign'

  constructor(problem: SaveError['problem'], message: string) {
    super(message)
    this.problem = problem
  }

  /** Whether `loadGame` would open it with `dropUnusable`. */
  get canDrop(): boolean {
    return this.problem === 'missing-plugin' || this.problem === 'changed-plugin'
  }
}

export function damaged(how: string): SaveError {
  return new SaveError('damaged', `This save is damaged: ${how}.`)
}
