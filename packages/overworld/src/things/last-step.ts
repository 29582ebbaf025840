import type { Cell } from '@tallgrass/areas'
import { keyOf, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { moveTo } from './walking.ts'

/** The cell that the trainer has left in this command, if they have left one in this area. */
export function lastCellOf(world: World): Cell | undefined {
  const key = keyOf(world, trainerOf(world))
  const last = world.events?.findLast(
    (event) => event.type === 'entered' || (event.type === 'moved' && event.who === key),
  )
  return last?.type === 'moved' ? last.from : undefined
}

/** Takes back the step that the trainer has just taken, as at a locked door. */
export function stepBack(world: World): void {
  const from = lastCellOf(world)
  if (from) moveTo(world, trainerOf(world), from)
}
