import { type Cell, isIndoors } from '@tallgrass/areas'
import {
  add,
  defineComponent,
  definePlugin,
  defineSystem,
  has,
  type Plugin,
  store,
  type World,
} from '@tallgrass/engine'
import { areaOf, currentVisit, lastCellOf, positionOf, visitedArea } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { journeyTo } from '../../wildlife/stock-wildlife.ts'
import { whyNoEscape } from './abilities.ts'

const DUNGEONS = ['cave', 'ice-cave', 'mine', 'ruins', 'tower', 'hideout', 'mansion', 'ship']

/** On the trainer: where they last stood out of doors before going in anywhere. */
const Threshold = defineComponent('Threshold', { visit: 'entity', x: 'u16', y: 'u16' })

function isOutside(world: World): boolean {
  return !!world.grid && !isIndoors(areaOf(world).theme)
}

function note(world: World, { x, y }: Cell): void {
  add(world, trainerOf(world), Threshold.with({ visit: currentVisit(world), x, y }))
}

/** Any site may be a door, or play a scene that leads indoors. */
const noteDoorstep = defineSystem({
  name: 'noteDoorstep',
  phase: 'movement',
  after: ['moveTrainer'],
  when: (world) => world.pass.reached !== 0 && isOutside(world),
  run: (world) => note(world, lastCellOf(world) ?? positionOf(world, trainerOf(world))),
})

const noteArrival = defineSystem({
  name: 'noteArrival',
  phase: 'settle',
  hears: ['entered'],
  when: isOutside,
  run: (world) => note(world, positionOf(world, trainerOf(world))),
})

export const thresholds: Plugin = definePlugin({
  id: 'core:thresholds',
  components: [Threshold],
  systems: [noteDoorstep, noteArrival],
})

export const ESCAPE_ROPE: ItemDefinition = {
  id: 'escape-rope',
  price: 300,
  hint: 'Leads out of a cave, the way that you came in',
  useless({ world, trainer }) {
    const visit = has(world, trainer, Threshold) ? store(world, Threshold).visit[trainer] : 0
    const isLost = visitedArea(world, visit) && DUNGEONS.includes(areaOf(world).theme)
    return isLost ? whyNoEscape(world) : 'There is nothing to escape from here.'
  },
  field({ world, trainer, say }) {
    const { visit, x, y } = store(world, Threshold)
    say('You follow the rope back to the open air.')
    journeyTo(world, visitedArea(world, visit[trainer]) ?? areaOf(world), {
      near: { x: x[trainer], y: y[trainer] },
    })
  },
}
