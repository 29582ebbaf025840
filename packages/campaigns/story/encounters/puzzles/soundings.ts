// The Offing. Each blank cell that is sounded shows how many hidden whirlpools touch it.
import {
  areaOf,
  type Cell,
  cellsAround,
  definePlugin,
  defineSystem,
  defineTerrain,
  direct,
  findAnchor,
  flagOf,
  moveTo,
  positionOf,
  say,
  selectTiles,
  setTerrain,
  terrainKindAt,
  trainerOf,
  type World,
} from 'tallgrass/campaign'

/** The figures that have a picture. */
const FIGURES = [0, 1, 2, 3, 4]
/** Set on reaching the far side, after which the chart is complete. */
const CROSSED = 'offingCrossed'

const SEA = { looksLike: '~', needs: 'surf' }
/** Safe or not, a blank cell has one name and one picture. */
const BLANK = { ...SEA, name: 'blank paper', sprite: 'blank-chart' }

function idAt(world: World, cell: Cell): string {
  return terrainKindAt(world, cell)?.id ?? ''
}

function cellsOf(world: World, terrain: string): Cell[] {
  return selectTiles(world, terrain).map((tile) => positionOf(world, tile))
}

function whirlpoolsBy(world: World, cell: Cell): number {
  return cellsAround(world, cell, 1).filter((one) => idAt(world, one).endsWith('whirlpool')).length
}

/** Clear water sounds all its neighbours too. */
function sound(world: World, cell: Cell): void {
  if (idAt(world, cell) !== 'blank') return
  const figure = whirlpoolsBy(world, cell)
  setTerrain(world, cell, `sounding-${figure}`)
  if (figure === 0) for (const one of cellsAround(world, cell, 1)) sound(world, one)
}

function castFirst(world: World): void {
  sound(world, findAnchor(areaOf(world), 'first-cast'))
}

function sweepBack(world: World, cell: Cell): void {
  setTerrain(world, cell, 'whirlpool')
  direct.sound(world, 'splash')
  direct.shake(world, 0.5)
  moveTo(world, trainerOf(world), findAnchor(areaOf(world), 'slack'))
  for (const figure of FIGURES)
    for (const one of cellsOf(world, `sounding-${figure}`)) setTerrain(world, one, 'blank')
  castFirst(world)
  say(world, 'A whirlpool! It puts you back by the buoys. You mark it, but your figures have run.')
}

const TERRAINS = [
  defineTerrain({
    ...BLANK,
    id: 'blank',
    onStep({ world, cell }) {
      direct.sound(world, 'switch')
      sound(world, cell)
      say(world, `Whirlpools touching this square: ${whirlpoolsBy(world, cell) || 'none'}.`)
    },
  }),
  defineTerrain({
    ...BLANK,
    id: 'blank-whirlpool',
    onStep: ({ world, cell }) => sweepBack(world, cell),
  }),
  defineTerrain({ id: 'whirlpool', looksLike: '~', sprite: 'whirlpool', blocks: true }),
  ...FIGURES.map((figure) =>
    defineTerrain({
      ...SEA,
      id: `sounding-${figure}`,
      name: figure === 0 ? 'clear water' : `water marked ${figure}`,
      sprite: `sounding-${figure}`,
    }),
  ),
]

const openChart = defineSystem({
  name: 'openChart',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    if (!areaOf(world).anchors?.['first-cast']) return
    if (!flagOf(world, CROSSED)) return castFirst(world)
    for (const cell of cellsOf(world, 'blank-whirlpool')) setTerrain(world, cell, 'whirlpool')
    for (const cell of cellsOf(world, 'blank')) sound(world, cell)
  },
})

export default definePlugin({ id: 'soundings', uses: TERRAINS, systems: [openChart] })
