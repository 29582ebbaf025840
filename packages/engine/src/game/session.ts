import { defineComponent, type Entity } from '../ecs/component.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events/events.ts'

/** The state of the game as a whole, on one entity. */
export const Session = defineComponent(
  'Session',
  {
    player: 'entity',
    /** The top of the stack of activities. */
    activity: 'entity',
    prompt: 'json',
    over: 'u8',
  },
  { immutable: true },
)

export function playerOf(world: World): Entity {
  return store(world, Session).player[world.session]
}

/** Whether the game has ended. */
export function isOver(world: World): boolean {
  return store(world, Session).over[world.session] === 1
}

/** Ends the game: the next prompt is `Game over`, and has no choices. */
export function endGame(world: World): void {
  if (isOver(world)) return
  store(world, Session).over[world.session] = 1
  emit(world, { type: 'gameOver' })
}
