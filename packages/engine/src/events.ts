import type { Cell, Direction } from '@tallgrass/areas'
import type { World } from './ecs/world.ts'
import type { PokemonView, Sprite, ThingView } from './view-types.ts'

/**
 * Each kind of event and its data; `who` is an entity's key. Everything that a player must read
 * is also `said`, so a client may ignore the rest. A plug-in adds kinds by augmenting this.
 */
export interface EventKinds {
  said: { text: string; speaker?: string; portrait?: Sprite }
  moved: { who: number; from: Cell; to: Cell; facing: Direction; how: 'walk' | 'jump' | 'warp' }
  turned: { who: number; facing: Direction }
  emoted: { who: number; emote: 'alert' | 'heart' | 'question' }
  restyled: { who: number; sprite: Sprite }
  /** `terrain` holds the symbol of each cell. */
  revealed: { cells: readonly Cell[]; terrain: string }
  entered: { id: string; name: string }
  /** `thing` is the site as it was found, which the view no longer shows if it has gone. */
  met: { encounter: string; thing: ThingView }
  damaged: { who: number; amount: number; hp: number; max: number }
  healed: { who: number; amount: number; hp: number; max: number }
  /** `change` is negative for something spent or lost. */
  itemsChanged: { who: number; item: string; change: number; count: number }
  moneyChanged: { who: number; change: number; money: number }
  joined: { who: number; pokemon: PokemonView }
  levelled: { pokemon: PokemonView }
  evolved: { from: PokemonView; to: PokemonView }
  /** Asks for a sound or jingle by name; a client without it stays silent. */
  sounded: { sound: string }
  /** The campaign's goal is reached. Play may go on. */
  won: Record<never, never>
  gameOver: Record<never, never>
}

/** Something that happened, as data. Its `type` is a key of `EventKinds`. */
export type GameEvent = {
  [K in keyof EventKinds]: Readonly<{ type: K } & EventKinds[K]>
}[keyof EventKinds]

/** Sends clients an event, such as `{ type: 'sounded', sound: 'heal' }`. It changes no state. */
export function emit(world: World, event: GameEvent): void {
  world.events?.push(event)
}

/** Shows a line of narration, or of speech if it has a speaker. */
export function say(world: World, text: string, speaker?: string, portrait?: Sprite): void {
  if (typeof text !== 'string') throw new Error(`What is said must be text, but got ${text}.`)
  emit(world, { type: 'said', text, ...(speaker && { speaker }), ...(portrait && { portrait }) })
}
