import { currentActivity, pendingPrompt } from '../activity/stack.ts'
import { startPass, type World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import { setupOf } from '../plugin/setup.ts'
import type { Command, Prompt } from '../prompt/prompt.ts'
import { runSchedule } from '../schedule/run-schedule.ts'
import { isOver } from './session.ts'

/** What the game asks now. Working it out changes nothing. */
export function currentPrompt(world: World): Prompt {
  if (isOver(world)) return { kind: 'over', text: 'Game over', choices: [] }
  return pendingPrompt(world) ?? setupOf(world).core.idlePrompt(world)
}

/** The events since they were last taken. */
export function takeEvents(world: World): GameEvent[] {
  const events = world.events ?? []
  world.events = []
  return events
}

/** Runs the schedule once for a command, or for none: as a game begins, or after a `change`. */
export function runCommand(world: World, command?: Command, change?: (world: World) => void): void {
  const { setup } = world
  const idle = currentActivity(world) === 0
  if (command === undefined) world.pass = startPass(setup)
  else if (typeof command === 'string') world.pass = startPass(setup, command, false, idle)
  else world.pass = startPass(setup, command.text.trim(), true, idle)
  change?.(world)
  runSchedule(world)
}
