import type { Rect } from '@tallgrass/areas'
import type { Command, Game, GameEvent, LoadOptions, Prompt, View } from '@tallgrass/engine'
import type { Reached } from '../explore/coverage.ts'
import type { RouteReport } from '../route/policies.ts'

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

/** A bot that plays on after a win, and knows when it is done. */
export interface Tour {
  /** Undefined once nothing is left to try. */
  next(sight: Sight): Command | undefined
  reached?(): Reached
  routeReport?(): RouteReport
}

/** A way of testing a whole game. Its bot may read the game and play copies, but changes nothing. */
export interface TourPolicy extends Omit<Policy, 'createBot'> {
  createTour(game: Game, code: LoadOptions, seed: number): Tour
}
