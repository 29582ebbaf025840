// Weirhead's gym. A spark runs east from the `spark-coil`, turns at each mirror and lights the bulbs
// on its way. The flag `bulbsLit` is the most that have been alight at once.
import {
  areaOf,
  type Cell,
  type Direction,
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  type Entity,
  flagOf,
  neighbour,
  Position,
  positionOf,
  propertiesOf,
  property,
  select,
  selectTiles,
  setFlag,
  setSprite,
  setTerrain,
  store,
  terrainKindAt,
  thingsAt,
  type World,
} from 'tallgrass/campaign'

const BEST = 'bulbsLit'
const SPARKS = ['spark-across', 'spark-along']
const BOUNCES: Readonly<Record<'left' | 'right', Record<Direction, Direction>>> = {
  left: { north: 'west', west: 'north', south: 'east', east: 'south' },
  right: { north: 'east', east: 'north', south: 'west', west: 'south' },
}

function leanOf(world: World, one: Entity): 'left' | 'right' {
  const isTurned = store(world, mirror.component).turned[one] === 1
  return (propertiesOf(world, one).leans === 'left') === isTurned ? 'right' : 'left'
}

function bulbsOf(world: World): Entity[] {
  return select(world, bulb.component, Position)
}

function mirrorsOf(world: World): Entity[] {
  return select(world, mirror.component, Position)
}

/** Lays the spark from a cell to the wall, and returns all that it passes. It runs under rails. */
function carry(world: World, from: Cell, way: Direction): Entity[] {
  const cell = neighbour(from, way)
  const ground = terrainKindAt(world, cell)?.id
  if (!ground || ground === 'wall') return []
  const things = thingsAt(world, cell)
  const glass = mirrorsOf(world).find((one) => things.includes(one))
  if (glass) return carry(world, cell, BOUNCES[leanOf(world, glass)][way])
  if (ground === 'floor') setTerrain(world, cell, SPARKS[cell.y === from.y ? 0 : 1])
  return [...things, ...carry(world, cell, way)]
}

/** Returns how many bulbs are alight. */
function strike(world: World, coil: Cell): number {
  for (const tile of SPARKS.flatMap((id) => selectTiles(world, id))) {
    setTerrain(world, positionOf(world, tile), 'floor')
  }
  for (const one of mirrorsOf(world)) {
    setSprite(world, one, leanOf(world, one) === 'right' ? 'mirror' : 'mirror-turned')
  }
  const passed = carry(world, coil, 'east')
  const lit = bulbsOf(world).filter((one) => passed.includes(one))
  for (const one of bulbsOf(world)) setSprite(world, one, lit.includes(one) ? 'bulb-lit' : 'bulb')
  return lit.length
}

function coilOf(world: World): Cell | undefined {
  return areaOf(world).objects.find(({ id }) => id === 'spark-coil')
}

const resetMirrors = defineSystem({
  name: 'resetMirrors',
  phase: 'settle',
  hears: ['entered'],
  before: ['showSites'],
  run(world) {
    const coil = coilOf(world)
    if (!coil || flagOf(world, BEST) === bulbsOf(world).length) return
    for (const one of mirrorsOf(world)) store(world, mirror.component).turned[one] = 0
    setFlag(world, BEST, strike(world, coil))
  },
})

export const bulb = defineEncounter({
  id: 'bulb',
  about: 'Is alight while the spark passes through it.',
  sprite: 'bulb',
  solid: true,
  system({ say, finish }) {
    say('A bulb as big as your head. The spark goes in at any side, and out at the other.')
    finish()
  },
})

export const mirror = defineEncounter({
  id: 'mirror',
  about: 'Turns the spark, and is turned by walking into it. Coming back finds it as it began.',
  sprite: 'mirror',
  solid: true,
  state: { turned: 'u8' },
  uses: SPARKS.map((id) => defineTerrain({ id, name: 'spark', looksLike: ';', sprite: id })),
  systems: [resetMirrors],
  properties: property.shape({
    leans: property.about('Which way its top leans at first.', property.oneOf(['left', 'right'])),
  }),
  system({ world, self, state, say, finish }) {
    const coil = coilOf(world)
    if (!coil) return finish()
    state.turned[self] = 1 - state.turned[self]
    const lit = strike(world, coil)
    const isBest = lit > Number(flagOf(world, BEST) ?? 0)
    if (isBest) setFlag(world, BEST, lit)
    direct.sound(world, isBest ? 'chime' : 'switch')
    say(`Bulbs alight: ${lit} of ${bulbsOf(world).length}.`)
    finish()
  },
})
