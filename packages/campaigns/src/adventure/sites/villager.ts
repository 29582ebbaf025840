import {
  type Cell,
  defineEncounter,
  diceOf,
  distance,
  emptyCells,
  moveTo,
  positionOf,
} from '@tallgrass/engine'
import { present } from '../items.ts'
import { faceOff, takeOwnName } from './people.ts'
import { read } from './properties.ts'

/** Someone to talk to, who may have a gift. One who wanders keeps within a step of home. */
export const villager = defineEncounter({
  id: 'villager',
  sprite: 'person',
  solid: true,
  state: { gave: 'u8', homeX: 'u16', homeY: 'u16' },
  stepRange: 6,
  setup(context) {
    const { world, self, state } = context
    takeOwnName(context)
    state.homeX[self] = positionOf(world, self).x
    state.homeY[self] = positionOf(world, self).y
  },
  onStep({ world, trainer, self, state, properties }) {
    // Whoever is walked up to stands still, to be talked to.
    if (!properties.wanders || distance(positionOf(world, self), positionOf(world, trainer)) <= 2)
      return
    const dice = diceOf(world, 'villagers')
    const home = { x: state.homeX[self], y: state.homeY[self] }
    const cells = emptyCells(world, self).filter((cell: Cell) => distance(cell, home) <= 1)
    if (cells.length > 0 && dice.chance(1, 4)) moveTo(world, self, dice.pick(cells))
  },
  system(context) {
    const { world, trainer, self, state, properties, say, finish } = context
    const { name, lines, gift } = read('villager', properties)
    faceOff(context)
    for (const line of [lines].flat()) say(line, name)
    if (gift && !state.gave[self]) present(world, trainer, gift)
    state.gave[self] = 1
    finish()
  },
})
