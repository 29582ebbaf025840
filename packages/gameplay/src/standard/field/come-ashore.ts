import { currentActivity, defineSystem, type System, say, type World } from '@tallgrass/engine'
import { moveTo, positionOf, safeCellNear, trainerTerrainAt } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'

function isStranded(world: World): boolean {
  if (!world.grid || currentActivity(world)) return false
  const terrain = trainerTerrainAt(world, positionOf(world, trainerOf(world)))
  return !!terrain?.needs && !!terrain.blocks
}

/** A scene may take the surfboard, or flood the cell that the trainer stands on. */
export const comeAshore: System = defineSystem({
  name: 'comeAshore',
  phase: 'settle',
  before: ['revealOnArrival'],
  when: isStranded,
  run(world) {
    const trainer = trainerOf(world)
    say(world, 'You scramble back to firm ground.')
    moveTo(world, trainer, safeCellNear(world, positionOf(world, trainer)))
  },
})
