// The Dam. There are two waters, each on one floor at a time. A wheel drains one to the floor below,
// and a pump at the bottom sends it to the top. The flags `redWater` and `yellowWater` say where.
import {
  areaOf,
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  flagOf,
  positionOf,
  property,
  selectTiles,
  setFlag,
  setTerrain,
  type World,
} from 'tallgrass/campaign'

const { about, oneOf, wholeNumber } = property

const COLOURS = ['red', 'yellow'] as const
/** From the bottom, which is floor 1. */
const FLOORS = [
  { map: 'dam-turbines', where: 'in the turbine hall' },
  { map: 'dam-gallery', where: 'in the gallery' },
  { map: 'dam-crest', where: 'on the crest' },
]
const FIRST_FLOOR = 2

const TERRAINS = COLOURS.flatMap((colour) => [
  defineTerrain({ id: `${colour}-tank`, looksLike: '~', sprite: `${colour}-tank`, needs: 'surf' }),
  defineTerrain({ id: `${colour}-drain`, looksLike: '_', sprite: `${colour}-drain` }),
  ...[`empty-${colour}-tank`, `${colour}-torrent`].map((id) =>
    defineTerrain({ id, looksLike: '_', sprite: id, blocks: true }),
  ),
])

function floorOf(world: World, colour: string): number {
  return Number(flagOf(world, `${colour}Water`) ?? FIRST_FLOOR)
}

function replace(world: World, from: string, to: string): void {
  for (const tile of selectTiles(world, from)) setTerrain(world, positionOf(world, tile), to)
}

function showWater(world: World, colour: string): void {
  if (FLOORS[floorOf(world, colour) - 1].map === areaOf(world).id) {
    replace(world, `empty-${colour}-tank`, `${colour}-tank`)
    replace(world, `${colour}-drain`, `${colour}-torrent`)
  } else {
    replace(world, `${colour}-tank`, `empty-${colour}-tank`)
    replace(world, `${colour}-torrent`, `${colour}-drain`)
  }
}

const settleWater = defineSystem({
  name: 'settleWater',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    for (const colour of COLOURS) {
      if (areaOf(world).id.startsWith('dam-')) showWater(world, colour)
      else if (floorOf(world, colour) !== FIRST_FLOOR) setFlag(world, `${colour}Water`, FIRST_FLOOR)
    }
  },
})

export default defineEncounter({
  id: 'sluice',
  about: 'Drains the water of its colour a floor down, or from the bottom pumps it to the top.',
  sprite: 'wheel-red',
  solid: true,
  uses: TERRAINS,
  systems: [settleWater],
  properties: property.shape({
    colour: about('Its water.', oneOf(COLOURS)),
    floor: about('The floor that it stands on.', wholeNumber(1, FLOORS.length)),
  }),
  system({ world, properties: { colour, floor }, say, finish }) {
    const from = floorOf(world, colour)
    if (from !== floor) {
      say(`It sucks air. The ${colour} water is ${FLOORS[from - 1].where}.`)
      return finish()
    }
    const to = floor === 1 ? FLOORS.length : floor - 1
    direct.sound(world, 'splash')
    direct.shake(world, 0.4)
    setFlag(world, `${colour}Water`, to)
    showWater(world, colour)
    const sound = to > from ? 'The pump thuds' : 'The sluice roars'
    say(`${sound}. The ${colour} water is now ${FLOORS[to - 1].where}.`)
    finish()
  },
})
