import { driveActivities } from '../activity/driver.ts'
import type { World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import { Ledger } from '../ledger/ledger.ts'
import { setupOf } from '../plugin/setup.ts'
import { labelOf, refusalOf } from '../prompt/commands.ts'
import type { Command, Prompt } from '../prompt/prompt.ts'
import { markOf, writeStep } from '../replay/history.ts'
import { isInBattle, keepTake, recordingFor, takeOf } from '../replay/record-battle.ts'
import type { SaveData } from '../save/format.ts'
import { GrowingText } from '../save/growing-text.ts'
import { restoreWorld } from '../save/restore-world.ts'
import { type Past, writeSave, writeSaveParts } from '../save/write-save.ts'
import { currentPrompt, runCommand, takeEvents } from './run-command.ts'
import { type View, type ViewRange, viewOf } from './view.ts'

/** Either the events that a command caused, in order, or a refusal that changed nothing. */
export type Result =
  | { readonly ok: true; readonly events: readonly GameEvent[] }
  | {
      readonly ok: false
      readonly events: readonly []
      readonly reason: string
      /** Set when the command was valid but a system threw. */
      readonly error?: Error
    }

/** A running game. Get one from `createGame` or `loadGame`. */
export class Game {
  /** What happened before the first prompt. A loaded game has none, unless its content changed. */
  readonly opening: readonly GameEvent[]
  /** What opening the save changed or left out, in words for the player. */
  readonly notices: readonly string[]
  private ledger: Ledger
  private readonly past: Past

  constructor(
    ledger: Ledger,
    saved: Pick<SaveData, 'history' | 'recording'> = { history: '' },
    notices: readonly string[] = [],
  ) {
    this.ledger = ledger
    this.past = { history: new GrowingText(saved.history) }
    this.opening = takeEvents(ledger.world)
    this.notices = notices
    const kept = saved.recording === undefined ? undefined : new GrowingText(saved.recording)
    const recording = recordingFor(ledger.world, this.opening, kept)
    if (recording) this.past.recording = keepTake(recording, takeOf(ledger.world, this.opening))
  }

  /** What is asked now. */
  prompt(): Prompt {
    return currentPrompt(this.ledger.world)
  }

  /** State for drawing. `rect` is the part of the area to show, by default around the trainer. */
  view(rect?: ViewRange): View {
    return viewOf(this.ledger.world, rect)
  }

  /** Answers the prompt with a choice's id, or with `{ text }`. */
  send(given: Command): Result {
    const prompt = this.prompt()
    const reason = refusalOf(prompt, given)
    if (reason) return { ok: false, events: [], reason }
    const command = typeof given === 'string' ? given : { text: given.text }
    const { world } = this.ledger
    const { history, recording: kept } = this.past
    const label = kept && isInBattle(world) ? labelOf(prompt, command) : undefined
    try {
      runCommand(world, command)
      const events = takeEvents(world)
      const mark = markOf(events)
      const recording = recordingFor(world, events, kept)
      const take = recording && takeOf(world, events, label)
      this.ledger.commit()
      history.append(writeStep({ command, mark }))
      if (recording) this.past.recording = keepTake(recording, take)
      return { ok: true, events }
    } catch (thrown) {
      this.rollBack()
      const error = thrown instanceof Error ? thrown : new Error(String(thrown))
      return { ok: false, events: [], reason: error.message, error }
    }
  }

  /** The game as JSON text, from which `loadGame` continues exactly. */
  save(): string {
    // Not `join`, which would copy the whole of it after every step.
    return this.saveParts().reduce((text, part) => text + part)
  }

  /** The text of `save` in pieces, most of which outlast a command. A store writes the new ones. */
  saveParts(): string[] {
    return writeSaveParts(this.ledger, this.past)
  }

  /** The save as an object, whose `areas` a store can keep apart and write only once. */
  saveData(): SaveData {
    return writeSave(this.ledger, this.past)
  }

  /**
   * Reads or changes the world between commands, for tests and tools. Replays do not see it.
   * A scene or battle that it starts is played up to its first question.
   * A change that could not be saved is undone, and throws.
   */
  edit<T>(change: (world: World) => T): T {
    try {
      return change(this.ledger.world)
    } finally {
      this.keepEdit()
    }
  }

  /**
   * Like `edit`, but the game's systems then run as after a command, and its events are returned.
   * A change that throws is undone. Replays do not see it.
   */
  act(change: (world: World) => void): readonly GameEvent[] {
    const { world } = this.ledger
    try {
      runCommand(world, undefined, change)
      const events = takeEvents(world)
      this.ledger.commit()
      return events
    } catch (error) {
      this.rollBack()
      throw error
    }
  }

  private keepEdit(): void {
    try {
      driveActivities(this.ledger.world)
      this.ledger.commitEdit()
    } catch (error) {
      this.rollBack()
      throw error
    }
  }

  private rollBack(): void {
    const { world, asked } = this.ledger
    const restored = restoreWorld(setupOf(world), world.origin, this.ledger.lastCommitted())
    this.ledger = new Ledger(restored, asked)
  }
}
