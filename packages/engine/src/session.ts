import { Session } from './components.ts'
import type { Entity } from './ecs/component.ts'
import { store } from './ecs/stores.ts'
import type { World } from './ecs/world.ts'
import { emit } from './events.ts'

/** The player's trainer. */
export function trainerOf(world: World): Entity {
  return store(world, Session).trainer[world.session]
}

/** How many steps the trainer has taken in this game. */
export function stepsTaken(world: World): number {
  return store(world, Session).steps[world.session]
}

export function isOver(world: World): boolean {
  return store(world, Session).over[world.session] === 1
}

/** Ends the game: the next prompt is `Game over`, and has no choices. */
export function endGame(world: World): void {
  if (isOver(world)) return
  store(world, Session).over[world.session] = 1
  emit(world, { type: 'gameOver' })
}
