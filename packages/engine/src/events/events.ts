import type { World } from '../ecs/world.ts'

/** Each way to say how something is drawn. The packages that know more ways augment this. */
export interface SpriteKinds {
  named: string
}

/** A built-in sprite's name, a picture of one's own, or `{ species }` with a Pokédex number. */
export type Sprite = SpriteKinds[keyof SpriteKinds]

/**
 * Each kind of event and its data; `who` is an entity's key. Everything that a player must read
 * is also `said`, so a client may ignore the rest. A plug-in adds kinds by augmenting this.
 */
export interface EventKinds {
  said: { text: string; speaker?: string; portrait?: Sprite }
  /** Asks for a sound or jingle by name; a client without it stays silent. */
  sounded: { sound: string }
  flagSet: { name: string; value: boolean | number | string }
  /** The campaign's goal is reached. Play may go on. */
  won: Record<never, never>
  gameOver: Record<never, never>
}

/** Something that happened, as data. Its `type` is a key of `EventKinds`. */
export type GameEvent = {
  [K in keyof EventKinds]: Readonly<{ type: K } & EventKinds[K]>
}[keyof EventKinds]

/** Tells clients, and the systems that hear it, of an event: `{ type: 'sounded', sound: 'heal' }`. */
export function emit(world: World, event: GameEvent): void {
  world.events?.push(event)
}

/** Shows a line of narration, or of speech if it has a speaker. */
export function say(world: World, text: string, speaker?: string, portrait?: Sprite): void {
  if (typeof text !== 'string') throw new Error(`What is said must be text, but got ${text}.`)
  emit(world, { type: 'said', text, ...(speaker && { speaker }), ...(portrait && { portrait }) })
}
