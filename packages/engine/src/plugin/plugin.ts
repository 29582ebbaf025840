import type { ActivityKind } from '../activity/driver.ts'
import type { AnyComponent } from '../ecs/component.ts'
import type { World } from '../ecs/world.ts'
import type { FlagValue } from '../flags/flags.ts'
import type { View } from '../game/view.ts'
import type { Versioned } from '../save/migrate-plugins.ts'
import type { System, SystemsByPhase } from '../schedule/system.ts'
import type { Provision } from './service.ts'

/** What a plug-in or an encounter type can bring to a game. */
export interface Features extends Versioned {
  /** Installed first. One that several plug-ins use is installed once. */
  readonly uses?: Plugins
  /** Every component that it defines, so that saves can find them by name. */
  readonly components?: readonly AnyComponent[]
  /** Systems from `defineSystem`, or plain functions by phase. */
  readonly systems?: readonly System[] | SystemsByPhase
  readonly provides?: readonly Provision[]
  /** Adds to what `game.view()` returns. It must change nothing. */
  view?(world: World, view: View): Partial<View>
  /**
   * Throw, saying what is wrong, if its components make no sense. It runs when a save is opened,
   * and after each command that changes one of them, so that such a game is never saved.
   */
  check?(world: World): void
}

/** Something to install in a game, from `definePlugin` or `defineEncounter`. */
export interface Plugin extends Features {
  readonly id: string
  readonly activities?: readonly ActivityKind[]
}

/** A plug-in, or a list of them nested to any depth. */
export type Plugins = Plugin | readonly Plugins[]

/**
 * Makes a plug-in that is no encounter type: components, systems, items or map actions.
 * @example definePlugin({ id: 'thirst', components: [Thirst], systems: [getThirsty] })
 */
export function definePlugin(plugin: Omit<Plugin, 'encounter'>): Plugin {
  return plugin
}

/** A whole game: its content, its plug-ins and how it opens. */
export interface Campaign extends Versioned {
  readonly id: string
  readonly name: string
  readonly plugins: Plugins
  /**
   * `game`, unless given, promises that a game can be played again from its commands. A campaign
   * whose content will change gives `battles`: each save then holds a recording of its last battle.
   */
  readonly replays?: 'game' | 'battles'
  /** What its flags hold until they are set. */
  readonly flags?: Readonly<Record<string, FlagValue>>
  /** Equips the player and begins the opening scene. */
  start(world: World): void
}
