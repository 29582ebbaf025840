import * as v from 'valibot'
import type { Content } from '../ecs/component.ts'
import type { JsonObject } from '../ecs/json.ts'
import type { GameEvent } from '../events/events.ts'
import { startGame } from '../game/create-game.ts'
import type { Game } from '../game/game.ts'
import type { Core } from '../plugin/core.ts'
import { labelOf } from '../prompt/commands.ts'
import type { Command } from '../prompt/prompt.ts'
import { type LoadOptions, setupFor } from '../save/find-setup.ts'
import { type SaveData, SaveError } from '../save/format.ts'
import { count } from '../save/read-save.ts'
import { printable } from '../text/printable.ts'
import { markOf, readHistory } from './history.ts'
import { parseReplayFile } from './replay-file.ts'

export const REPLAY_FORMAT = 'tallgrass-replay'
const REPLAY_VERSION = 1

/** A game as its seed and its commands. */
export interface Replay {
  readonly format: typeof REPLAY_FORMAT
  readonly version: number
  readonly campaign: string
  readonly seed: number
  readonly options?: JsonObject
  readonly plugins: readonly string[]
  /** The areas played in place of the campaign's own, if any. */
  readonly areas: readonly Content[]
  readonly commands: readonly Command[]
  /** A digest of what each command caused. A command without one is not compared. */
  readonly marks: readonly string[]
}

const replaySchema = v.object({
  format: v.literal(REPLAY_FORMAT),
  version: v.literal(REPLAY_VERSION),
  campaign: v.string(),
  seed: count,
  options: v.optional(v.record(v.string(), v.unknown())),
  plugins: v.array(v.string()),
  areas: v.array(v.unknown()),
  commands: v.array(v.union([v.string(), v.object({ text: v.string() })])),
  marks: v.array(v.string()),
})

/** The replay of a game so far, from `game.saveData()` or from a stored save. */
export function replayOf({
  campaign,
  seed,
  options,
  plugins,
  route = [],
  areas,
  history,
}: SaveData): Replay {
  const steps = readHistory(history)
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    campaign,
    seed,
    options,
    plugins,
    areas: route.map((index) => areas[index]),
    commands: steps.map(({ command }) => command),
    marks: steps.map(({ mark }) => mark),
  }
}

/** Checks a replay file's text, or throws a `SaveError` that names the cause. */
export function parseReplay(core: Core, text: string): Replay {
  const schema = v.object({ ...replaySchema.entries, areas: v.array(core.contentSchema) })
  return parseReplayFile('replay', text, { format: REPLAY_FORMAT, version: REPLAY_VERSION, schema })
}

export interface PlaybackStep {
  /** The choice's label, or the text that was typed. */
  readonly label: string
  readonly events: readonly GameEvent[]
}

/** Plays a replay one command at a time, and stops at the first that turns out differently. */
export class ReplayPlayer {
  readonly game: Game
  readonly replay: Replay
  /** How many commands have been played. */
  position = 0
  /** Set once the replay no longer matches the rules. */
  mismatch: string | undefined

  constructor(core: Core, replay: Replay, options: LoadOptions) {
    const { campaign, plugins: loaded } = setupFor(core, 'replay', replay, options)
    // A plug-in that the recorded game lacked would change it.
    const plugins = loaded.filter(({ id }) => replay.plugins.includes(id))
    this.replay = replay
    try {
      this.game = startGame(core, { ...replay, campaign, plugins })
    } catch (error) {
      throw new SaveError(
        'damaged',
        `This replay cannot start: ${printable((error as Error).message)}`,
      )
    }
  }

  get done(): boolean {
    return this.mismatch !== undefined || this.position >= this.replay.commands.length
  }

  /** Plays the next command; undefined at the end, or if it does not match. */
  step(): PlaybackStep | undefined {
    if (this.done) return undefined
    const command = this.replay.commands[this.position]
    const mark = this.replay.marks[this.position]
    const label = labelOf(this.game.prompt(), command)
    const result = this.game.send(command)
    if (result.ok && (mark === undefined || mark === markOf(result.events))) {
      this.position++
      return { label, events: result.events }
    }
    const where = `command ${this.position + 1} of ${this.replay.commands.length}, "${printable(label)}"`
    if (!result.ok && result.error && mark === undefined) {
      // A command without a mark never succeeded: this is the error that was being recorded.
      this.mismatch = `The replay ends in an error, at ${where}. ${result.reason}`
      return undefined
    }
    const how = result.ok ? 'it now has another result.' : `it is now refused. ${result.reason}`
    this.mismatch = `This replay no longer matches the rules. The first difference is at ${where}: ${how}`
    return undefined
  }
}
