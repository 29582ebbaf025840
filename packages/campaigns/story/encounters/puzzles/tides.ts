// Brinemouth's gym. High tide floods the sandbars and floats the rafts.
import {
  definePlugin,
  defineSystem,
  defineTerrain,
  flagOf,
  positionOf,
  selectTiles,
  setTerrain,
  type World,
} from 'tallgrass/campaign'

/** The map's levers set it. */
const HIGH_TIDE = 'highTide'

const TERRAINS = [
  defineTerrain({ id: 'sandbar', looksLike: ',' }),
  defineTerrain({ id: 'shoal', looksLike: '~', sprite: 'shoal', blocks: true }),
  defineTerrain({ id: 'raft', looksLike: '=' }),
  defineTerrain({ id: 'sunk-raft', looksLike: '~', sprite: 'sunk-raft', blocks: true }),
]

function replace(world: World, from: string, to: string): void {
  for (const tile of selectTiles(world, from)) setTerrain(world, positionOf(world, tile), to)
}

const turnTide = defineSystem({
  name: 'turnTide',
  phase: 'settle',
  hears: ['entered', 'flagSet'],
  after: ['resetLevers'],
  run(world) {
    if (flagOf(world, HIGH_TIDE)) {
      replace(world, 'sandbar', 'shoal')
      replace(world, 'sunk-raft', 'raft')
    } else {
      replace(world, 'shoal', 'sandbar')
      replace(world, 'raft', 'sunk-raft')
    }
  },
})

export default definePlugin({ id: 'tides', uses: TERRAINS, systems: [turnTide] })
