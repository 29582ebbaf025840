import type { Command, Game } from '@tallgrass/engine'
import { answer, linesOf } from '@tallgrass/engine/testing'

/** Sends the commands in turn, and returns all that was said. */
export function walk(game: Game, ...commands: readonly Command[]): string[] {
  return linesOf(commands.flatMap((command) => answer(game, command)))
}

/** The trainer's cell, as `[x, y]`. */
export function cellOf(game: Game): [number, number] {
  const { x, y } = game.view().trainer
  return [x, y]
}
