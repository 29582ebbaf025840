import type { Area } from '@tallgrass/areas'
import type { AnyComponent } from './ecs/component.ts'
import type { World } from './ecs/world.ts'
import type { EncounterType } from './encounter/define-encounter.ts'
import type { ItemKind } from './inventory.ts'
import type { Meaning } from './meaning.ts'
import type { Phase, System } from './schedule.ts'
import type { Provision } from './service.ts'
import type { View } from './view-types.ts'

/** A choice on the map, after the four directions. */
export interface MapAction {
  readonly id: string
  readonly label: string
  /** As for any `Choice`. */
  readonly irreversible?: boolean
  /** As for any `Choice`. An action with the id `quit` means `quit` unless it says otherwise. */
  readonly means?: Meaning
  run(world: World): void
}

/** What a plug-in or an encounter type can bring to a game. */
export interface Features {
  /** Installed first. One that several plug-ins use is installed once. */
  readonly uses?: Plugins
  /** Every component that it defines, so that saves can find them by name. */
  readonly components?: readonly AnyComponent[]
  /** Run on every command, phase by phase, in the order that their plug-ins were installed. */
  readonly systems?: Readonly<Partial<Record<Phase, readonly System[]>>>
  readonly items?: readonly ItemKind[]
  readonly actions?: readonly MapAction[]
  readonly provides?: readonly Provision[]
  /** Adds to what `game.view()` returns. It must change nothing. */
  view?(world: World, view: View): Partial<View>
  /** Runs when a save is opened: throw, saying what is wrong, if its components make no sense. */
  check?(world: World): void
}

/** Something to install in a game, from `definePlugin` or `defineEncounter`. */
export interface Plugin extends Features {
  readonly id: string
  readonly encounter?: EncounterType
}

/** A plug-in, or a list of them nested to any depth. */
export type Plugins = Plugin | readonly Plugins[]

/**
 * Makes a plug-in that is no encounter type: components, systems, items or map actions.
 * @example definePlugin({ id: 'thirst', components: [Thirst], systems: { cleanup: [getThirsty] } })
 */
export function definePlugin(plugin: Omit<Plugin, 'encounter'>): Plugin {
  return plugin
}

/** A whole game: its areas, its plug-ins and how it opens. */
export interface Campaign {
  readonly id: string
  readonly name: string
  /** What `nextArea` goes through, unless the game is given areas of its own. */
  readonly areas: readonly Area[]
  readonly plugins: Plugins
  /** Equips the trainer and begins the opening scene. */
  start(world: World): void
}
