// Cinderford's gym. The bell rung last has its moulds full of hot bronze, and the two before it
// have bridges. The flag `peal` lists those three, the latest first.
import {
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  flagOf,
  ownName,
  positionOf,
  property,
  selectTiles,
  setFlag,
  setTerrain,
  type World,
} from 'tallgrass/campaign'

const COLOURS = ['red', 'blue', 'green', 'white'] as const
const STATES = ['mould', 'pour', 'bridge'] as const
/** How many colours there is bronze for. */
const CHARGES = 3

const TERRAINS = COLOURS.flatMap((colour) =>
  STATES.map((state) =>
    defineTerrain({
      id: `${colour}-${state}`,
      sprite: `${colour}-${state}`,
      looksLike: state === 'bridge' ? '=' : '~',
      blocks: state !== 'bridge',
    }),
  ),
)

function pealOf(world: World): string[] {
  return `${flagOf(world, 'peal') ?? ''}`.split(' ').filter(Boolean)
}

function stateOf(colour: string, peal: readonly string[]): string {
  if (colour === peal[0]) return 'pour'
  return peal.includes(colour) ? 'bridge' : 'mould'
}

function cast(world: World, peal: readonly string[]): void {
  for (const colour of COLOURS) {
    const tiles = STATES.flatMap((state) => selectTiles(world, `${colour}-${state}`))
    for (const cell of tiles.map((tile) => positionOf(world, tile))) {
      setTerrain(world, cell, `${colour}-${stateOf(colour, peal)}`)
    }
  }
}

const emptyMoulds = defineSystem({
  name: 'emptyMoulds',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    if (flagOf(world, 'peal')) setFlag(world, 'peal', '')
    cast(world, [])
  },
})

export default defineEncounter({
  id: 'casting-bell',
  about: 'Pours the moulds of its colour, and lets the last pouring set into a bridge.',
  sprite: 'bell-red',
  solid: true,
  uses: TERRAINS,
  systems: [emptyMoulds],
  properties: property.shape({
    name: property.about('What it is called, for whoever cannot see its colour.', property.text),
    colour: property.about('Its moulds.', property.oneOf(COLOURS)),
  }),
  parts: ownName,
  system({ world, properties: { colour }, say, finish }) {
    const others = pealOf(world).filter((one) => one !== colour)
    const peal = [colour, ...others].slice(0, CHARGES)
    const bridges = peal.slice(1).join(' and ')
    direct.sound(world, 'bell')
    setFlag(world, 'peal', peal.join(' '))
    cast(world, peal)
    say(
      `The ${colour} moulds run hot. ${bridges ? `Cool enough to cross: ${bridges}.` : 'Nothing has set yet.'}`,
    )
    finish()
  },
})
