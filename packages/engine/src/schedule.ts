import type { World } from './ecs/world.ts'
import { blaming } from './faults.ts'

/** Each command runs these once, in this order. */
export const PHASES = ['input', 'movement', 'reveal', 'encounter', 'battle', 'cleanup'] as const

export type Phase = (typeof PHASES)[number]
export type System = (world: World) => void

export interface ScheduledSystem {
  readonly plugin: string
  readonly system: System
}

export function runSchedule(world: World, schedule: readonly ScheduledSystem[]): void {
  for (const { plugin, system } of schedule) blaming(plugin, () => system(world))
}
