// Pippin's gym. Walk every cell of a bed once, and its gate opens: `bedsSown` counts the beds.
import {
  type Cell,
  COMPASS,
  definePlugin,
  defineSystem,
  defineTerrain,
  direct,
  flagOf,
  neighbour,
  positionOf,
  say,
  selectTiles,
  setFlag,
  setTerrain,
  terrainKindAt,
  type World,
} from 'tallgrass/campaign'

/** After so many tries at one bed, the gardeners finish it. */
const PATIENCE = 5

/** The soil, bare or sown, that is joined to `start`. */
function bedAround(world: World, start: Cell): Cell[] {
  const bed = [start]
  for (const cell of bed) {
    for (const next of COMPASS.map((way) => neighbour(cell, way))) {
      const isSoil = ['seedbed', 'seedlings'].includes(terrainKindAt(world, next)?.id ?? '')
      if (isSoil && !bed.some(({ x, y }) => x === next.x && y === next.y)) bed.push(next)
    }
  }
  return bed
}

function countUp(world: World, flag: string): number {
  const count = Number(flagOf(world, flag) ?? 0) + 1
  setFlag(world, flag, count)
  return count
}

function bloom(world: World, bed: readonly Cell[]): void {
  for (const cell of bed) setTerrain(world, cell, 'blooms')
  direct.sound(world, 'unlock')
  countUp(world, 'bedsSown')
}

function spoil(world: World, bed: readonly Cell[], complaint: string): void {
  const tries = countUp(world, `triesAtBed${flagOf(world, 'bedsSown') ?? 0}`)
  if (tries >= PATIENCE) {
    say(world, 'A gardener can bear no more, and sows the bed for you.')
    bloom(world, bed)
    return
  }
  say(world, complaint)
  for (const cell of bed) setTerrain(world, cell, 'seedbed')
}

const seedbed = defineTerrain({
  id: 'seedbed',
  looksLike: ';',
  sprite: 'seedbed',
  onStep({ world, cell }) {
    setTerrain(world, cell, 'seedlings')
    const bed = bedAround(world, cell)
    if (bed.some((one) => terrainKindAt(world, one)?.id === 'seedbed')) return
    say(world, 'The whole bed bursts into flower, and a gate swings open.')
    bloom(world, bed)
  },
})

const seedlings = defineTerrain({
  id: 'seedlings',
  looksLike: ';',
  sprite: 'seedbed-sown',
  onStep({ world, cell }) {
    spoil(world, bedAround(world, cell), 'Crunch. The bed is raked over, to be sown again.')
    if (terrainKindAt(world, cell)?.id === 'seedbed') setTerrain(world, cell, 'seedlings')
  },
})

/** The edge of a bed. Stepping out on to it gives up whatever was half sown. */
const border = defineTerrain({
  id: 'bed-border',
  looksLike: '_',
  onStep({ world }) {
    const sown = selectTiles(world, 'seedlings').map((tile) => positionOf(world, tile))
    if (sown.length === 0) return
    spoil(world, bedAround(world, sown[0]), 'Half a bed is no bed. It is raked over.')
  },
})

const blooms = defineTerrain({ id: 'blooms', looksLike: ';', sprite: 'seedbed-sown' })

const rakeBeds = defineSystem({
  name: 'rakeBeds',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    for (const tile of selectTiles(world, 'seedlings')) {
      setTerrain(world, positionOf(world, tile), 'seedbed')
    }
  },
})

export default definePlugin({
  id: 'seedbeds',
  uses: [seedbed, seedlings, border, blooms],
  systems: [rakeBeds],
})
