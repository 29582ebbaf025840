import type { Rect } from '@tallgrass/areas'
import type { Command, GameEvent, Prompt, View } from '@tallgrass/engine'

/** All that a bot may know: what a player sees. */
export interface Sight {
  readonly prompt: Prompt
  /** What its last command caused, or the game's opening. */
  readonly events: readonly GameEvent[]
  /** As `game.view`. It is worked out on each call, and a small `rect` is cheaper. */
  view(rect?: Rect): View
}

/** Answers one prompt after another, and may remember what it has seen. */
export type Bot = (sight: Sight) => Command

/** A way of playing. To offer it to `tallgrass autoplay`, add it to `POLICIES`. */
export interface Policy {
  readonly name: string
  /** How many commands a game gets, unless told. */
  readonly steps: number
  /** A bot for one game. The same seed must give the same answers. */
  createBot(seed: number): Bot
}
