import type { AnyComponent, Entity } from '../ecs/component.ts'
import { has } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { isOver } from '../game/session.ts'
import { PluginError, runFor } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import type { Phase } from '../schedule/phases.ts'
import {
  type Answer,
  activitiesOf,
  clearPrompt,
  currentActivity,
  pendingPrompt,
  takeAnswer,
} from './stack.ts'

/** A kind of thing that asks the player and waits, such as an encounter or a battle. */
export interface ActivityKind {
  /** What its activities have, and no others do. */
  readonly component: AnyComponent
  readonly phase: Phase
  /** The id of the plug-in whose code an activity runs. */
  pluginOf(world: World, activity: Entity): string
  /** Plays one step. Unless that asks, ends it or begins another, it is entered again. */
  enter(world: World, activity: Entity, given: Answer): void
  /** Ends an activity without running its plug-in's code, which may be gone. */
  abandon(world: World, activity: Entity): void
}

/** More entries than this without a question is taken for an endless loop. */
const MOST_ENTRIES = 1000

export function kindOf(world: World, activity: Entity): ActivityKind {
  const kind = setupOf(world).activities.find(({ component }) => has(world, activity, component))
  if (!kind) throw new Error('An activity is of no known kind.')
  return kind
}

/** Enters an activity once. */
export function enterActivity(world: World, activity: Entity): void {
  const kind = kindOf(world, activity)
  markEntry(world)
  runFor(world, kind.pluginOf(world, activity), () =>
    kind.enter(world, activity, takeAnswer(world, activity)),
  )
}

/**
 * Notes that entering the current activity from here leads to its next question, which a loaded
 * game then checks against the code. An activity calls it after slow work that should not be redone.
 */
export function markEntry(world: World): void {
  world.ledger?.markEntry()
}

/** Enters the top activity until one asks or none is left; given a phase, only those of it. */
export function driveActivities(world: World, phase?: Phase): void {
  for (let entries = 0; !pendingPrompt(world) && !isOver(world); entries++) {
    const activity = currentActivity(world)
    if (!activity) return
    const kind = kindOf(world, activity)
    if (phase && kind.phase !== phase) return
    if (entries === MOST_ENTRIES) {
      throw new PluginError(kind.pluginOf(world, activity), 'Its system loops without ever asking.')
    }
    enterActivity(world, activity)
  }
}

/** Ends these activities, if they are under way, and those that they began, running none of their code. */
export function abandonActivities(world: World, doomed: ReadonlySet<Entity>): boolean {
  const stack = activitiesOf(world)
  const ended = stack.slice(0, stack.findLastIndex((activity) => doomed.has(activity)) + 1)
  if (ended.length > 0) clearPrompt(world)
  for (const activity of ended) kindOf(world, activity).abandon(world, activity)
  return ended.length > 0
}
