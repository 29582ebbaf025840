import type { Action, Fight, Outcome } from '@tallgrass/battle'
import {
  type Choices,
  type Component,
  defineComponent,
  defineService,
  type Entity,
  type Features,
  type Plugin,
  type PromptOptions,
  type Schema,
  type Service,
  type Store,
  type World,
} from '@tallgrass/engine'

/** What a battle menu's `conclude` is given: the world, the fight, both Pokémon and its state. */
export interface BattleContext<S extends Schema = Schema> {
  readonly world: World
  readonly fight: Fight
  /** The battle's entity. */
  readonly self: Entity
  /** The fields declared under `state`, for this battle: `state.anger[self]`. */
  readonly state: Store<S>
  /** The side that is choosing: the player's trainer, unless the battle was given another. */
  readonly side: Entity
  /** Its Pokémon that is out, or 0 after a faint. */
  readonly mine: Entity
  /** The other side's Pokémon that is out, or 0. */
  readonly foe: Entity
  /** The other side is a wild Pokémon. */
  readonly wild: boolean
  /** Shows narration, or speech if given a speaker. */
  say(text: string, speaker?: string): void
}

/** What a battle menu's `system` is given: a `BattleContext`, the answer, `ask`, `act` and `end`. */
export interface MenuContext<S extends Schema = Schema> extends BattleContext<S> {
  /** Undefined when the side's turn to choose has come; then the id of each choice picked. */
  readonly answer?: string
  /** Asks the player. Return afterwards: the system is entered again with the answer. */
  ask(text: string, choices: Choices, options?: PromptOptions): void
  /** Spends the turn: a move's slot, `PASS`, or `SWITCH` plus an index in the party. */
  act(action: Action): void
  /** Ends the battle at once. */
  end(outcome: Outcome): void
}

export interface MenuDefinition<S extends Schema = Schema> {
  readonly id: string
  readonly uses?: Features['uses']
  /** Becomes a component of the battle, saved with the game. */
  readonly state?: S
  /** Without an answer it must ask or end. After an answer that does neither, it starts over. */
  system(context: MenuContext<S>): void
  /** Runs as the battle ends, with its stage still showing: the place for prizes and penalties. */
  conclude?(context: BattleContext<S>, outcome: Outcome): void
}

/** What a person is offered in a battle. It is also the plug-in that installs it. */
export interface BattleMenu extends Plugin, Omit<MenuDefinition, 'state'> {
  readonly component: Component
}

export function menuNamed(id: string): Service<BattleMenu> {
  return defineService(`the battle menu "${id}" (list it under "uses")`)
}

/** Makes a menu for `startBattle(world, { menu })`. List it under the encounter's `uses`. */
export function defineBattleMenu<const S extends Schema = Record<never, never>>(
  definition: MenuDefinition<S>,
): BattleMenu {
  const component = defineComponent(`menu:${definition.id}`, definition.state ?? {})
  const menu = { ...definition, component, components: [component] } as BattleMenu
  return Object.assign(menu, { provides: [menuNamed(menu.id).provide(menu)] })
}
