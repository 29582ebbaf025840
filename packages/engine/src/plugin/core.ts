import type { GenericSchema } from 'valibot'
import type { Content, Entity } from '../ecs/component.ts'
import type { Origin, Pass, World } from '../ecs/world.ts'
import type { View, ViewRange } from '../game/view.ts'
import type { Prompt } from '../prompt/prompt.ts'
import type { Migrations, SavedComponents } from '../save/format.ts'
import type { Plugins } from './plugin.ts'
import type { Setup } from './setup.ts'

/** What a load has found out, and tells the core. */
export interface Restoring {
  /** The entities that lost components, because their plug-in was left out. */
  readonly stripped: ReadonlySet<Entity>
  /** Tells the player of a change that opening the save has made. */
  notice(text: string): void
  /** Reports something that cannot be kept, as in `the item "fig"`. It throws unless that may be dropped. */
  lose(what: string): void
}

/** What makes the engine one kind of game. `@tallgrass/overworld` has the one in use. */
export interface Core {
  /** Every game has these, ahead of its campaign's. */
  readonly plugins: Plugins
  /** Throws if what the plug-ins bring clashes. */
  checkSetup(setup: Setup): void
  /** Spawns the player and the session of a new game. */
  begin(world: World): void
  /** Its own part of a pass. `idle` says that the command answers no activity. */
  startPass(idle: boolean): Partial<Pass>
  /** What is asked while no activity is under way. */
  idlePrompt(world: World): Prompt
  /** Throws unless a client could show the prompt. */
  checkPrompt(prompt: Prompt): void
  view(world: World, range?: ViewRange): Partial<View>

  readonly contentSchema: GenericSchema<unknown, Content>
  /** The name under which `findContent` gives this very content again, if there is one. */
  nameContent(world: World, content: Content): string | undefined
  findContent(setup: Setup, origin: Origin, name: string): Content | undefined
  /** The ids of the plug-ins that this content needs and the setup lacks. */
  missingFor(setup: Setup, content: Content): string[]
  /** The content, less whatever needs those plug-ins. */
  withoutMissing(setup: Setup, content: Content): Content

  readonly migrations: Migrations
  /** Leaves out of an entity's components whatever `restore` can take from the content. */
  trim(world: World, entity: Entity, components: SavedComponents): SavedComponents
  /** Completes a world that holds only what was saved, from the content as it is today. */
  restore(world: World, restoring: Restoring): void
}
