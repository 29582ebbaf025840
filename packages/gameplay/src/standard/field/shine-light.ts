import { defineSystem, type System, type World } from '@tallgrass/engine'
import { areaOf, canSee, cellsAround, isRevealed, positionOf, reveal } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { isAbleTo } from './abilities.ts'

/** How far a light shines, in cells. */
const REACH = 7

function isLit(world: World): boolean {
  return !!world.grid && areaOf(world).properties?.dark === true && isAbleTo(world, 'light')
}

/** Lifts the fog of a `dark` map as far as the trainer's light falls. */
export const shineLight: System = defineSystem({
  name: 'shineLight',
  phase: 'settle',
  after: ['revealOnArrival'],
  when: isLit,
  run(world) {
    const from = positionOf(world, trainerOf(world))
    const lit = cellsAround(world, from, REACH).filter(
      (cell) =>
        Math.hypot(cell.x - from.x, cell.y - from.y) <= REACH + 0.5 &&
        !isRevealed(world, cell) &&
        canSee(world, from, cell),
    )
    reveal(world, lit)
  },
})
