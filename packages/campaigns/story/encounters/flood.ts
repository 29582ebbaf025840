// The night of the flood: water that no Surfboard crosses, and a player too young for a Pokémon.
import {
  areaOf,
  definePlugin,
  defineSceneFunction,
  defineSystem,
  defineTerrain,
  Journey,
  positionOf,
  selectTiles,
  setTerrain,
  store,
  trainerOf,
} from 'tallgrass/campaign'

const NIGHT = 'lastwater-night'
const LOW_GROUND = ['short-grass', 'flowers', 'path', 'sand', 'bush', 'fence']
/** How far the water's edge lags, row by row. */
const RAGGED = [1, 1, 0, 0, 1, 2, 1, 0]

const floodwater = defineTerrain({ id: 'floodwater', name: 'deep', looksLike: '~', blocks: true })

const flood = defineSceneFunction({
  name: 'flood',
  about: 'Brings the water in from the east, as far as a column. Paving stays dry.',
  parameters: { column: 'number' },
  kind: 'move',
  run({ world }, column: number) {
    const tiles = LOW_GROUND.flatMap((terrain) => selectTiles(world, terrain))
    for (const cell of tiles.map((tile) => positionOf(world, tile))) {
      if (cell.x >= column + RAGGED[cell.y % RAGGED.length]) setTerrain(world, cell, 'floodwater')
    }
  },
})

const floodPaving = defineSceneFunction({
  name: 'flood_paving',
  about: 'Brings the water over the paving from the south, as far as a row.',
  parameters: { row: 'number' },
  kind: 'move',
  run({ world }, row: number) {
    for (const cell of selectTiles(world, 'paving').map((tile) => positionOf(world, tile))) {
      if (cell.y >= row) setTerrain(world, cell, 'floodwater')
    }
  },
})

const walkAlone = defineSystem({
  name: 'walkAlone',
  phase: 'cleanup',
  after: ['pickFollower'],
  run(world) {
    if (world.grid && areaOf(world).id === NIGHT)
      store(world, Journey).follower[trainerOf(world)] = 0
  },
})

export default definePlugin({
  id: 'flood',
  uses: [floodwater, flood, floodPaving],
  systems: [walkAlone],
})
