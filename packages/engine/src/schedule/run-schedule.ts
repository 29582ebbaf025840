import { driveActivities } from '../activity/driver.ts'
import type { World } from '../ecs/world.ts'
import type { GameEvent } from '../events/events.ts'
import { PluginError, runFor } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import type { ScheduledSystem } from './build-schedule.ts'

/** More events than this for one system in one command is taken for an endless echo. */
const MOST_HEARD = 100_000

function runOnce(world: World, { plugin, system }: ScheduledSystem, event?: GameEvent): void {
  runFor(world, plugin, () => {
    if (system.when?.(world) ?? true) system.run(world, event as GameEvent)
  })
}

/** Gives a system the events that it has not been through, and returns whether it heard any. */
function hear(world: World, entry: ScheduledSystem): boolean {
  const { system } = entry
  const { events = [], pass } = world
  let heardAny = false
  for (let next = pass.heard.get(system) ?? 0; next < events.length; next++) {
    if (!system.hears?.includes(events[next].type)) continue
    if (next > MOST_HEARD) {
      throw new PluginError(entry.plugin, `The system "${system.name}" keeps hearing its own echo.`)
    }
    runOnce(world, entry, events[next])
    heardAny = true
  }
  pass.heard.set(system, events.length)
  return heardAny
}

/** Lets systems hear what happened after their phase, and plays whatever that begins. */
export function catchUp(world: World): void {
  const { listeners } = setupOf(world)
  do driveActivities(world)
  while (listeners.filter((entry) => hear(world, entry)).length > 0)
}

/**
 * Runs each phase once: first the activity on top, if the phase is its own, and then the systems.
 * From `cleanup` on, any activity goes on, such as an encounter whose battle has just ended.
 */
export function runSchedule(world: World): void {
  for (const [phase, systems] of setupOf(world).schedule) {
    if (phase === 'settle') catchUp(world)
    else driveActivities(world, phase === 'cleanup' ? undefined : phase)
    for (const entry of systems) {
      if (entry.system.hears) hear(world, entry)
      else runOnce(world, entry)
    }
  }
  catchUp(world)
}
