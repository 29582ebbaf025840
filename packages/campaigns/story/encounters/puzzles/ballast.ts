// The Race. Its current carries the player past every landing, until a sunk boulder stops them.
import {
  type Cell,
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  type Entity,
  FieldAbilities,
  facingOf,
  makeWay,
  moveTo,
  neighbour,
  Position,
  Post,
  place,
  positionOf,
  postOf,
  select,
  setSprite,
  stepFrom,
  terrainKindAt,
  type World,
} from 'tallgrass/campaign'

const RACES = (['north', 'west', 'south'] as const).map((way) =>
  defineTerrain({
    id: `race-${way}`,
    name: `water that races ${way}`,
    looksLike: '~',
    sprite: `race-${way}`,
    blocks: true,
    needs: 'surf',
    pushes: way,
  }),
)

const STUCK = { leave: 'Leave it', break: 'Break it up' }

function isWater(world: World, cell: Cell): boolean {
  return terrainKindAt(world, cell)?.needs === 'surf'
}

function putBack(world: World, boulder: Entity): void {
  place(world, boulder, postOf(world, boulder))
  setSprite(world, boulder, 'boulder')
}

/** Any boulder that is stuck can be started again, so that none can shut the player in. */
function breakUp(world: World, boulder: Entity, say: (text: string) => void): void {
  if (makeWay(world, postOf(world, boulder))) {
    direct.sound(world, 'rumble')
    putBack(world, boulder)
    say('It crumbles. Another drops from the roof, where the first one stood.')
  } else say('The roof creaks. Its spare would land on something, so you think better of it.')
}

const resetBallast = defineSystem({
  name: 'resetBallast',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    for (const boulder of select(world, ballast.component, Position)) putBack(world, boulder)
  },
})

export const ballast = defineEncounter({
  id: 'ballast',
  label: 'Boulder',
  about: 'A boulder that can be pushed into water, where it stays. Entering the map puts it back.',
  sprite: 'boulder',
  solid: true,
  uses: RACES,
  components: [Post],
  systems: [resetBallast],
  parts: ({ cell }) => [Post.with(cell)],
  system({ world, trainer, self, answer, ask, say, finish }) {
    const from = positionOf(world, self)
    const way = facingOf(world, trainer)
    const to = neighbour(from, way)
    const sinks = isWater(world, to)

    if (answer === 'break') breakUp(world, self, say)
    if (answer) return finish()
    if (!FieldAbilities.of(world)(world, 'push')) {
      say('It needs a better grip than yours.')
      return finish()
    }
    if (isWater(world, from)) return ask('The water piles up behind it.', STUCK, { back: 'leave' })
    if (!(sinks || stepFrom(world, from, way)) || !makeWay(world, to)) {
      return ask('It will not budge.', STUCK, { back: 'leave' })
    }
    moveTo(world, self, to)
    moveTo(world, trainer, from)
    direct.sound(world, sinks ? 'splash' : 'push')
    if (sinks) setSprite(world, self, 'sunk-boulder')
    finish()
  },
})
