// Vesper's gym. A brazier shows the planks for ten steps. After that, planks and water are one
// terrain, `darkness`, and only the map as it was drawn knows which is which.
import {
  areaOf,
  type Cell,
  defineEncounter,
  defineSystem,
  defineTerrain,
  direct,
  findAnchor,
  flagOf,
  moveTo,
  Position,
  positionOf,
  property,
  say,
  select,
  selectTiles,
  setFlag,
  setSprite,
  setTerrain,
  trainerOf,
  type World,
} from 'tallgrass/campaign'

const { about, optional, text, yesOrNo } = property

const STEPS = 10
const STEPS_LEFT = 'brazierSteps'
/** The anchor beside the brazier that was lit last. */
const LANDING = 'brazierLanding'
const FIRST_LANDING = 'first'
/** Set once the last brazier has lit the hall for good. */
const LIT = 'naveLit'

function drawnAt(world: World, { x, y }: Cell): string {
  const { terrain, terrains } = areaOf(world)
  return terrains?.[terrain?.[y][x] ?? ''] ?? 'gangplank'
}

function cellsOf(world: World, terrain: string): Cell[] {
  return selectTiles(world, terrain).map((tile) => positionOf(world, tile))
}

function dressBraziers(world: World, sprite: string): void {
  for (const one of select(world, brazier.component, Position)) setSprite(world, one, sprite)
}

function showFloor(world: World): void {
  const cells = [...cellsOf(world, 'darkness'), ...cellsOf(world, 'dark-verge')]
  for (const cell of cells) setTerrain(world, cell, drawnAt(world, cell))
}

function hideFloor(world: World): void {
  const cells = [...cellsOf(world, 'gangplank'), ...cellsOf(world, 'black-water')]
  const rows = select(world, brazier.component, Position).map((one) => positionOf(world, one).y)
  for (const cell of cells)
    setTerrain(world, cell, rows.includes(cell.y) ? 'dark-verge' : 'darkness')
  dressBraziers(world, 'brazier')
  setFlag(world, STEPS_LEFT, 0)
}

function fallIn(world: World): void {
  direct.sound(world, 'splash')
  direct.shake(world, 0.3)
  moveTo(world, trainerOf(world), findAnchor(areaOf(world), `${flagOf(world, LANDING)}`))
  // A second fall on the same light is the quick way back to the door.
  setFlag(world, LANDING, FIRST_LANDING)
  say(world, 'That was not a plank. A boathook takes you gently by the collar.')
}

const TERRAINS = [
  defineTerrain({ id: 'gangplank', looksLike: '=' }),
  defineTerrain({ id: 'black-water', looksLike: '~', blocks: true }),
  // Level with a brazier nobody can fall in, so that a click on one walks there along the ledge.
  defineTerrain({
    id: 'dark-verge',
    name: 'a drop',
    looksLike: ';',
    sprite: 'darkness',
    blocks: true,
  }),
  defineTerrain({
    id: 'darkness',
    looksLike: ';',
    sprite: 'darkness',
    onStep({ world, cell }) {
      if (drawnAt(world, cell) === 'black-water') fallIn(world)
    },
  }),
]

const snuffBraziers = defineSystem({
  name: 'snuffBraziers',
  phase: 'settle',
  hears: ['entered'],
  run(world) {
    if (flagOf(world, LIT) || !areaOf(world).objects.some(({ type }) => type === 'brazier')) return
    setFlag(world, LANDING, FIRST_LANDING)
    hideFloor(world)
  },
})

export const brazier = defineEncounter({
  id: 'brazier',
  about: 'Shows which cells are `gangplank` and which `black-water`, for ten steps.',
  sprite: 'brazier',
  solid: true,
  uses: TERRAINS,
  systems: [snuffBraziers],
  properties: property.shape({
    beside: about('The anchor that a player who falls in is put back on.', text),
    lasts: about('Whether it lights the hall for good.', optional(yesOrNo, false)),
  }),
  onStep({ world, properties }) {
    const left = Number(flagOf(world, STEPS_LEFT) ?? 0)
    if (left === 0 || flagOf(world, LANDING) !== properties.beside) return
    if (left > 1) setFlag(world, STEPS_LEFT, left - 1)
    else {
      direct.sound(world, 'wind')
      hideFloor(world)
    }
  },
  system({ world, self, properties, say, finish }) {
    if (flagOf(world, LIT)) {
      say('It is burning steadily.')
      return finish()
    }
    direct.sound(world, 'move-fire')
    showFloor(world)
    dressBraziers(world, properties.lasts ? 'brazier-lit' : 'brazier')
    setSprite(world, self, 'brazier-lit')
    setFlag(world, LANDING, properties.beside)
    setFlag(world, STEPS_LEFT, properties.lasts ? 0 : STEPS)
    if (properties.lasts) setFlag(world, LIT, true)
    say(
      properties.lasts
        ? 'Fire runs down a wick, all the way to the door.'
        : 'It flares, for ten steps.',
    )
    finish()
  },
})
