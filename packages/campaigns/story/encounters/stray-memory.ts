// A site that moves: it shies from the player, who must herd it into a corner or tire it out.
import {
  type Cell,
  defineEncounter,
  direct,
  distance,
  emptyCells,
  moveTo,
  playKnot,
  positionOf,
  property,
} from 'tallgrass/campaign'

const DODGES = 7

export default defineEncounter({
  id: 'stray-memory',
  about: "Somebody's memory, adrift. It plays a knot once it is cornered.",
  sprite: 'wisp',
  solid: true,
  state: { dodges: 'u8' },
  properties: property.shape({ knot: property.about('What it holds.', property.knot) }),
  stepRange: 1,
  onStep({ world, trainer, self, state }) {
    const gapAt = (cell: Cell): number => distance(cell, positionOf(world, trainer))
    if (gapAt(positionOf(world, self)) > 1 || state.dodges[self] >= DODGES) return
    const ways = emptyCells(world, self).filter((cell) => gapAt(cell) > 1)
    if (ways.length === 0) return
    moveTo(world, self, ways[state.dodges[self] % ways.length])
    state.dodges[self]++
  },
  system({ world, properties, answer, finish }) {
    if (answer) return finish({ remove: answer === 'done' })
    direct.sound(world, 'chime')
    playKnot(world, properties.knot)
  },
})
