// Meridian's gym. A dial throws the player to the next one the way its hand points, and all turn.
import {
  areaOf,
  type Cell,
  type Direction,
  definePlugin,
  defineSystem,
  defineTerrain,
  direct,
  findAnchor,
  flagOf,
  hasBadge,
  moveTo,
  neighbour,
  positionOf,
  say,
  selectTiles,
  setFlag,
  setTerrain,
  terrainKindAt,
  trainerOf,
  type World,
} from 'tallgrass/campaign'

const CLOCKWISE: readonly Direction[] = ['north', 'east', 'south', 'west']
/** How many quarters the hands are past where the map has them. */
const QUARTERS = 'dialQuarters'
/** Set once a throw has reached the leader's room. */
const CROSSED = 'dialsCrossed'

function quartersGone(world: World): number {
  return Number(flagOf(world, QUARTERS) ?? 0)
}

function turnHands(world: World, quarters: number): void {
  const dials = CLOCKWISE.map((way) =>
    selectTiles(world, `hand-${way}`).map((tile) => positionOf(world, tile)),
  )
  if (dials.flat().length === 0) return
  for (const [index, cells] of dials.entries()) {
    const way = CLOCKWISE[(index + quarters) % CLOCKWISE.length]
    for (const cell of cells) setTerrain(world, cell, `hand-${way}`)
  }
  setFlag(world, QUARTERS, (quartersGone(world) + quarters) % CLOCKWISE.length)
}

function resetHands(world: World): void {
  if (quartersGone(world) > 0) turnHands(world, CLOCKWISE.length - quartersGone(world))
}

function nextDial(world: World, from: Cell, way: Direction): Cell | undefined {
  const cell = neighbour(from, way)
  const terrain = terrainKindAt(world, cell)
  if (!terrain) return undefined
  return terrain.id.startsWith('hand-') ? cell : nextDial(world, cell, way)
}

function throwPlayer(world: World, from: Cell, way: Direction): void {
  // The gates are open by then, and the way out is on foot.
  if (flagOf(world, CROSSED) || hasBadge(world, 'Dial Badge')) return
  const dial = nextDial(world, from, way)
  direct.sound(world, 'warp')
  moveTo(world, trainerOf(world), dial ?? findAnchor(areaOf(world), 'dial-start'))
  if (dial?.y === findAnchor(areaOf(world), 'dial-goal').y) {
    setFlag(world, CROSSED, true)
    direct.sound(world, 'unlock')
    say(world, 'Ting. The hands stop, and behind you the time locks open.')
  } else if (dial) turnHands(world, 1)
  else {
    say(world, 'Cuckoo! You are back at the door, and the hands fly back to where they began.')
    resetHands(world)
  }
}

const hands = CLOCKWISE.map((way) =>
  defineTerrain({
    id: `hand-${way}`,
    name: `dial pointing ${way}`,
    looksLike: ';',
    sprite: `hand-${way}`,
    onStep: ({ world, cell }) => throwPlayer(world, cell, way),
  }),
)

const resetDials = defineSystem({
  name: 'resetDials',
  phase: 'settle',
  hears: ['entered'],
  run: resetHands,
})

export default definePlugin({ id: 'dials', uses: hands, systems: [resetDials] })
