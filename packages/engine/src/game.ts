import type { Rect } from '@tallgrass/areas'
import { currentActivity, pendingPrompt } from './activity.ts'
import { refusalOf } from './commands.ts'
import { currentPrompt } from './current-prompt.ts'
import { startPass, type World } from './ecs/world.ts'
import type { GameEvent } from './events.ts'
import type { Command, Prompt } from './prompt.ts'
import { type SaveData, sealSave } from './save/format.ts'
import { markOf, writeStep } from './save/history.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './save/snapshot.ts'
import { runSchedule } from './schedule.ts'
import { isOver } from './session.ts'
import { setupOf } from './setup.ts'
import { viewOf } from './view.ts'
import type { View } from './view-types.ts'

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

/** A longer interval makes commands cheaper, and undoing one that threw slower. */
const COMMANDS_A_CHECKPOINT = 100

/** Runs one pass of the schedule, and returns the events since the last. */
export function runPass(world: World, command?: Command): GameEvent[] {
  const onMap = currentActivity(world) === 0
  if (command === undefined) world.pass = startPass()
  else if (typeof command === 'string') world.pass = startPass(command, false, onMap)
  else world.pass = startPass(command.text.trim(), true, onMap)
  runSchedule(world, setupOf(world).schedule)
  if (!isOver(world) && currentActivity(world) && !pendingPrompt(world)) {
    throw new Error('An activity was left with no question to answer.')
  }
  const events = world.events ?? []
  world.events = []
  return events
}

/** A running game. Get one from `createGame` or `loadGame`. */
export class Game {
  /** What happened before the first prompt; empty for a game that was loaded. */
  readonly opening: readonly GameEvent[]
  private world: World
  private history: string
  private checkpoint: Snapshot
  private sinceCheckpoint: Command[] = []

  constructor(world: World, history: string, opening: readonly GameEvent[]) {
    this.world = world
    this.history = history
    this.opening = opening
    this.checkpoint = takeSnapshot(world)
  }

  /** What is asked now. */
  prompt(): Prompt {
    return currentPrompt(this.world)
  }

  /** State for drawing. `rect` is the part of the area to show, by default around the trainer. */
  view(rect?: Rect): View {
    return viewOf(this.world, rect)
  }

  /** Answers the prompt with a choice's id, or with `{ text }`. */
  send(given: Command): Result {
    const reason = refusalOf(this.prompt(), given)
    if (reason) return { ok: false, events: [], reason }
    const command = typeof given === 'string' ? given : { text: given.text }
    try {
      const events = runPass(this.world, command)
      this.history += writeStep({ command, mark: markOf(events) })
      if (this.sinceCheckpoint.push(command) >= COMMANDS_A_CHECKPOINT) this.takeCheckpoint()
      return { ok: true, events }
    } catch (thrown) {
      this.undo()
      const error = thrown instanceof Error ? thrown : new Error(String(thrown))
      return { ok: false, events: [], reason: error.message, error }
    }
  }

  /** The game as JSON text, from which `loadGame` continues exactly. */
  save(): string {
    return JSON.stringify(this.saveData())
  }

  /** The save as an object, whose `areas` a store can keep apart and write only once. */
  saveData(): SaveData {
    return sealSave(this.takeCheckpoint(), this.history)
  }

  /** Reads or changes the world between commands, for tests and tools. Replays do not see it. */
  edit<T>(change: (world: World) => T): T {
    try {
      return change(this.world)
    } finally {
      this.takeCheckpoint()
    }
  }

  private takeCheckpoint(): Snapshot {
    this.checkpoint = takeSnapshot(this.world)
    this.sinceCheckpoint = []
    return this.checkpoint
  }

  private undo(): void {
    this.world = restoreSnapshot(this.checkpoint, setupOf(this.world))
    for (const command of this.sinceCheckpoint) runPass(this.world, command)
  }
}
