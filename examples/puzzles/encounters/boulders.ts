// A puzzle in one file: push a boulder onto every plate, and a flag is set.
import {
  type Cell,
  defineEncounter,
  defineSystem,
  direct,
  type Entity,
  facingOf,
  flagOf,
  has,
  moveTo,
  Position,
  Post,
  place,
  positionOf,
  postOf,
  propertiesOf,
  property,
  select,
  setFlag,
  setSprite,
  stepFrom,
  thingsAt,
  type World,
} from 'tallgrass/campaign'

function platesOf(world: World): Entity[] {
  return select(world, plate.component, Position)
}

function isSolved(world: World): boolean {
  return platesOf(world).every((one) => flagOf(world, `${propertiesOf(world, one).sets}`))
}

function isFree(world: World, cell: Cell): boolean {
  return thingsAt(world, cell).every((thing) => has(world, thing, plate.component))
}

function weigh(world: World): void {
  const plates = platesOf(world)
  const down = plates.filter((one) => thingsAt(world, positionOf(world, one)).length > 1)
  for (const one of plates) setSprite(world, one, down.includes(one) ? 'switch-on' : 'switch-off')
  if (down.length < plates.length) return
  direct.shake(world, 0.5)
  for (const one of plates) setFlag(world, `${propertiesOf(world, one).sets}`, true)
}

/** A boulder in a corner is stuck, so leaving the room must undo it. */
const resetBoulders = defineSystem({
  name: 'resetBoulders',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    if (isSolved(world)) return
    for (const one of select(world, boulder.component, Position)) {
      place(world, one, postOf(world, one))
    }
    weigh(world)
  },
})

export const plate = defineEncounter({
  id: 'plate',
  about: 'Sinks under a boulder.',
  sprite: 'switch-off',
  properties: property.shape({
    sets: property.about('The flag that is set once every plate is down.', property.text),
  }),
  system: ({ finish }) => finish(),
})

export const boulder = defineEncounter({
  id: 'boulder',
  about: 'Moves one cell when it is walked into.',
  sprite: 'boulder',
  solid: true,
  systems: [resetBoulders],
  parts: ({ cell }) => [Post.with(cell)],
  system({ world, trainer, self, say, finish }) {
    const from = positionOf(world, self)
    const to = stepFrom(world, from, facingOf(world, trainer))
    if (isSolved(world) || !to || !isFree(world, to)) say('It will not budge.')
    else {
      moveTo(world, self, to)
      moveTo(world, trainer, from)
      weigh(world)
    }
    finish()
  },
})
