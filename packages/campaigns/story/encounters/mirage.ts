// A site that depends on the hour: it keeps its distance, except in the cool of the evening.
import {
  areaOf,
  type Cell,
  defineEncounter,
  direct,
  distance,
  type Entity,
  findAnchor,
  moveTo,
  playKnot,
  positionOf,
  property,
  say,
  timeOfDay,
  trainerOf,
  type World,
} from 'tallgrass/campaign'

const { about, knot, lines } = property

/** It lets nobody come nearer than this. */
const SHY_AT = 3

function moveOff(world: World, mirage: Entity, haunts: readonly string[]): void {
  const gapAt = (cell: Cell): number => distance(cell, positionOf(world, trainerOf(world)))
  const cells = haunts.map((name) => findAnchor(areaOf(world), name))
  const [furthest] = cells.sort((one, other) => gapAt(other) - gapAt(one))
  moveTo(world, mirage, furthest)
  direct.sound(world, 'wind')
  say(world, 'The palms wobble, and are somewhere else. The air is too restless at this hour.')
}

export default defineEncounter({
  id: 'mirage',
  label: 'Oasis',
  about: 'Moves off whenever the player nears. In the evening it keeps still, and can be reached.',
  sprite: 'oasis',
  solid: true,
  properties: property.shape({
    haunts: about('The anchors that it moves among, a line each.', lines),
    knot: about('What is played once it is reached.', knot),
  }),
  stepRange: SHY_AT,
  onStep({ world, trainer, self, properties }) {
    const isNear = distance(positionOf(world, self), positionOf(world, trainer)) <= SHY_AT
    if (isNear && timeOfDay(world) !== 'evening') moveOff(world, self, properties.haunts)
  },
  system({ world, self, properties, answer, finish }) {
    if (answer) return finish()
    if (timeOfDay(world) === 'evening') return playKnot(world, properties.knot)
    moveOff(world, self, properties.haunts)
    finish()
  },
})
