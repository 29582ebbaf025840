import type { ActivityKind } from '../activity/driver.ts'
import type { AnyComponent } from '../ecs/component.ts'
import type { World } from '../ecs/world.ts'
import type { Schedule, ScheduledSystem } from '../schedule/build-schedule.ts'
import type { Core } from './core.ts'
import type { Campaign, Plugin } from './plugin.ts'

/** Everything that a game's plug-ins have installed. It holds code, never state. */
export interface Setup {
  readonly core: Core
  readonly campaign: Campaign
  readonly plugins: readonly Plugin[]
  /** The ids of the plug-ins that were added to the campaign's own. */
  readonly extras: readonly string[]
  readonly components: ReadonlyMap<string, AnyComponent>
  /** The plug-in that brought each component. */
  readonly owners: ReadonlyMap<AnyComponent, Plugin>
  readonly services: ReadonlyMap<string, unknown>
  readonly activities: readonly ActivityKind[]
  readonly schedule: Schedule
  /** The systems of the schedule that hear events. */
  readonly listeners: readonly ScheduledSystem[]
}

export function setupOf(world: World): Setup {
  if (!world.setup) throw new Error('This needs a game, and was given a scratch world.')
  return world.setup
}
