import type { AnyComponent } from './ecs/component.ts'
import type { World } from './ecs/world.ts'
import type { EncounterType } from './encounter/define-encounter.ts'
import type { ItemKind } from './inventory.ts'
import type { Campaign, MapAction, Plugin } from './plugin.ts'
import type { ScheduledSystem } from './schedule.ts'

/** Everything that a game's plug-ins have installed. It holds code, never state. */
export interface Setup {
  readonly campaign: Campaign
  readonly plugins: readonly Plugin[]
  /** The ids of the plug-ins that were added to the campaign's own. */
  readonly extras: readonly string[]
  readonly components: ReadonlyMap<string, AnyComponent>
  readonly encounters: ReadonlyMap<string, EncounterType>
  readonly items: ReadonlyMap<string, ItemKind>
  readonly actions: ReadonlyMap<string, MapAction>
  readonly services: ReadonlyMap<string, unknown>
  readonly schedule: readonly ScheduledSystem[]
}

export function setupOf(world: World): Setup {
  if (!world.setup) throw new Error('This needs a game, and was given a scratch world.')
  return world.setup
}
