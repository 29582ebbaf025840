import type { World } from '../ecs/world.ts'
import type { EventKinds, GameEvent } from '../events/events.ts'
import type { Phase } from './phases.ts'

/** A rule that runs on every command, or on every event of the kinds that it hears. */
export interface System<K extends keyof EventKinds = keyof EventKinds> {
  /** Its own among all the systems of a game. */
  readonly name: string
  readonly phase: Phase
  /** The names of systems that must run later. */
  readonly before?: readonly string[]
  /** The names of systems that must run earlier. */
  readonly after?: readonly string[]
  /** It is passed over unless this holds. */
  when?(world: World): boolean
  /**
   * It runs once for each event of these kinds, and at no other time: in its phase, or at the end
   * of the command for an event that came later.
   */
  readonly hears?: readonly K[]
  /** Does its work. Only a system that `hears` is given an event. */
  run(world: World, event: Extract<GameEvent, { type: K }>): void
}

/** Plain functions by phase. They run after the phase's named systems, in the order installed. */
export type SystemsByPhase = Readonly<Partial<Record<Phase, readonly ((world: World) => void)[]>>>

/**
 * Makes a system. List it under a plug-in's `systems`.
 * @example
 * const greet = defineSystem({
 *   name: 'greet',
 *   phase: 'cleanup',
 *   hears: ['entered'],
 *   run: (world, { name }) => say(world, `So this is ${name}.`),
 * })
 */
export function defineSystem<const K extends keyof EventKinds = never>(system: System<K>): System {
  return system as unknown as System
}
