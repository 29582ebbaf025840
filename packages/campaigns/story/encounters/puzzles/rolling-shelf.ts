// The Archive. A shelf rolls to the end of its runners, unless it is braked for want of a book.
import {
  areaOf,
  type Cell,
  canBattle,
  type Direction,
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  directionTo,
  distance,
  type Entity,
  findSite,
  flagOf,
  makeWay,
  moveTo,
  neighbour,
  ownName,
  place,
  positionOf,
  property,
  setFlag,
  spawnWild,
  startBattle,
  terrainKindAt,
  trainerOf,
  type World,
} from 'tallgrass/campaign'

const { about, optional, text } = property

/** What a book's flag holds. It is 0 until the book is found. */
const CARRIED = 1
const SHELVED = 2

const runners = ['runner-across', 'runner-along'].map((id) =>
  defineTerrain({ id, name: 'runners', looksLike: ';', sprite: id }),
)

function isRunner(world: World, cell: Cell): boolean {
  return terrainKindAt(world, cell)?.id.startsWith('runner-') ?? false
}

/** Returns whether it moved at all. */
function rollAlong(world: World, shelf: Entity, way: Direction): boolean {
  const next = neighbour(positionOf(world, shelf), way)
  if (!isRunner(world, next) || !makeWay(world, next)) return false
  moveTo(world, shelf, next)
  rollAlong(world, shelf, way)
  return true
}

const resetShelves = defineSystem({
  name: 'resetShelves',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    const arrival = positionOf(world, trainerOf(world))
    for (const { type, id, x, y } of areaOf(world).objects) {
      const shelf = type === 'rolling-shelf' && findSite(world, `${id}`)
      // One that hid the door by which the player comes in would shut them behind it.
      if (shelf && distance({ x, y }, arrival) > 1) place(world, shelf, { x, y })
    }
  },
})

export default defineEncounter({
  id: 'rolling-shelf',
  about: 'A named shelf on runners. Coming back to the map finds it where it began.',
  sprite: 'rolling-shelf',
  solid: true,
  uses: runners,
  systems: [resetShelves],
  properties: property.shape({
    name: about('What it is called in a list of what is near.', text),
    subject: about('What its label says.', text),
    book: about('The flag of the book that may lift its brake.', optional(text)),
    rebuff: about('Why that book does not belong here, if it does not.', optional(text)),
  }),
  parts: ownName,
  system({ world, trainer, self, properties, answer, ask, say, finish }) {
    const { subject, book, rebuff } = properties
    const progress = book ? flagOf(world, book) : SHELVED

    if (answer === 'shelve' && rebuff) {
      say(`${rebuff} The shelf spits the book out, and something comes with it.`)
      if (canBattle(world, trainer)) return startBattle(world, { wild: spawnWild(world) })
    } else if (answer === 'shelve' && book) {
      setFlag(world, book, SHELVED)
      direct.sound(world, 'unlock')
      say('The book slides home, and the brake lifts. A push from the end would move it now.')
    }
    if (answer) return finish()

    if (progress === CARRIED) {
      const choices = { shelve: 'Shelve it here', leave: 'Keep it' }
      return ask(`${subject}. There is a gap about the size of your book.`, choices, {
        back: 'leave',
      })
    }
    const way = directionTo(positionOf(world, trainer), positionOf(world, self))
    if (progress !== SHELVED || rebuff) say(`${subject}. It is a book short, and the brake is on.`)
    else if (rollAlong(world, self, way)) direct.sound(world, 'push')
    else say(`${subject}. It only rolls along its runners, and only if they are clear.`)
    finish()
  },
})
