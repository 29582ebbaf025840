import {
  defineEncounter,
  type Entity,
  facingOf,
  has,
  moveTo,
  Position,
  place,
  positionOf,
  select,
  setSprite,
  stepFrom,
  thingsAt,
  type World,
} from '../kit/basics.ts'
import {
  defineSystem,
  direct,
  FieldAbilities,
  flagOf,
  makeWay,
  Post,
  postOf,
  propertiesOf,
  property,
  setFlag,
} from '../kit/journeys.ts'

function flagOfPlate(world: World, one: Entity): string {
  return `${propertiesOf(world, one).sets}`
}

function isDown(world: World, one: Entity): boolean {
  return thingsAt(world, positionOf(world, one)).some((it) => has(world, it, boulder.component))
}

/** It lies on a plate of a puzzle that has been solved. */
function isSettled(world: World, one: Entity): boolean {
  return thingsAt(world, positionOf(world, one)).some(
    (it) => has(world, it, plate.component) && flagOf(world, flagOfPlate(world, it)),
  )
}

function weigh(world: World): void {
  const plates = select(world, plate.component, Position)
  for (const one of plates) setSprite(world, one, isDown(world, one) ? 'switch-on' : 'switch-off')
  for (const [flag, group] of groupByFlag(world, plates)) {
    if (flagOf(world, flag) || !group.every((one) => isDown(world, one))) continue
    direct.shake(world, 0.5)
    setFlag(world, flag)
  }
}

function groupByFlag(world: World, plates: readonly Entity[]): [string, Entity[]][] {
  const flags = new Set(plates.map((one) => flagOfPlate(world, one)))
  return [...flags].map((flag) => [flag, plates.filter((one) => flagOfPlate(world, one) === flag)])
}

/** A boulder in a corner is stuck, so leaving the map must undo it. */
const resetBoulders = defineSystem({
  name: 'resetBoulders',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    for (const one of select(world, boulder.component, Position)) {
      if (!isSettled(world, one)) place(world, one, postOf(world, one))
    }
    weigh(world)
  },
})

/** Sinks under a boulder. */
export const plate = defineEncounter({
  id: 'plate',
  about: 'Sinks under a boulder. It needs the Standard rules.',
  sprite: 'switch-off',
  properties: property.shape({
    sets: property.about(
      'The flag that is set, for good, once every plate of the map that names it is down.',
      property.text,
    ),
  }),
  system: ({ finish }) => finish(),
})

/** Moves one cell when it is walked into. */
export const boulder = defineEncounter({
  id: 'boulder',
  about:
    'Moves one cell when a player with the `power-gloves` walks into it, and is back in its place when they next enter the map. It needs the Standard rules.',
  sprite: 'boulder',
  solid: true,
  properties: property.shape({
    heavy: property.about(
      'With `false`, anybody can push it.',
      property.optional(property.yesOrNo, true),
    ),
  }),
  components: [Post],
  systems: [resetBoulders],
  parts: ({ cell }) => [Post.with(cell)],
  system({ world, trainer, self, properties, say, finish }) {
    const from = positionOf(world, self)
    const to = stepFrom(world, from, facingOf(world, trainer))
    const isPlate = (thing: Entity): boolean => has(world, thing, plate.component)
    if (properties.heavy && !FieldAbilities.of(world)(world, 'push')) {
      say('It rocks a little. With a better grip, you could push it.')
    } else if (isSettled(world, self) || !to || !makeWay(world, to, isPlate))
      say('It will not budge.')
    else {
      moveTo(world, self, to)
      moveTo(world, trainer, from)
      weigh(world)
    }
    finish()
  },
})
