import { expect, test } from 'vitest'
import { playKnot, setTerrain } from '../campaign.ts'
import { Folder, walk, whereIs } from './fixtures/folder.ts'

const WORLD = {
  'maps/town.map': `name: Saltwick

TTTTTTTTTTT
T.........T
T.........T
T.........T
T...h.....T
T@.......rT
T~~~..c...T
TTTTTTTTTTT

[h] hospital
building: hospital

[r] door road
to: road#west

[c] door mouth
to: cave
`,
  'maps/road.map': `wild: Rattata 2
wildCount: 12

TTTTTTTTTTTTTT
Tw.""""""""""T
T..""""""""""T
T..""""""""""T
TTTTTTTTTTTTTT

[w] door west
to: town#road
`,
  'maps/cave.map': `theme: cave
dark: true
time: night

###########
#@..b..p.u#
#.........#
###########

[b] boulder

[p] plate
sets: open

[u] door
to: town#mouth
when: open
`,
}

/** Finds an item in the bag, whichever pocket it lies in. */
function use(game, item) {
  game.answer('bag')
  const has = () => game.game.prompt().choices.some(({ id }) => id === item)
  const pockets = game.game.prompt().choices.filter(({ id }) => id.startsWith('pocket:'))
  for (const { id } of pockets) if (!has()) game.answer(id)
  game.answer(item)
  if (game.game.prompt().kind === 'bag') game.answer('back')
  return game
}

const thingsOf = ({ game }, wanted) => game.view().area.things.filter(({ type }) => type === wanted)
const seenOf = ({ game }) => game.view().area.terrain.join('').replaceAll('?', '').trim().length

test('the shoes make the trainer run, until they are used', async () => {
  const folder = new Folder(WORLD)
  expect(await folder.check()).toEqual({ faults: [], notices: [] })
  expect((await folder.play()).game.view().isRunning).toBeUndefined()
  const game = await folder.play(undefined, { items: { 'running-shoes': 1 } })
  expect(game.game.view().isRunning).toBe(true)
  expect(use(game, 'running-shoes').game.view().isRunning).toBeUndefined()
})

test('nobody is left on water without a surfboard', async () => {
  const folder = new Folder({ ...WORLD, 'story/a.ink': '=== theft\n~ take("Surfboard", 1)\nGone.' })
  const game = await folder.play(undefined, { items: { surfboard: 1 } })
  expect(game.game.view().area.canSurf).toBe(true)
  expect(whereIs(walk(game, 'south', 'east'))).toBe('town 2,6')
  expect(whereIs(game.arrange((world) => playKnot(world, 'theft')))).toBe('town 2,5')
  game.arrange((world) => setTerrain(world, { x: 2, y: 5 }, 'water'))
  expect(whereIs(game)).not.toBe('town 2,5')
})

test('a boulder needs the gloves, goes home on leaving, and stays on a solved plate', async () => {
  const folder = new Folder(WORLD)
  const bare = walk(await folder.play(undefined, { at: 'cave' }), 'east', 'east', 'east')
  expect([whereIs(bare), bare.lines.at(-1)]).toEqual(['cave 3,1', expect.stringContaining('grip')])
  const items = { 'power-gloves': 1, lantern: 1, 'escape-rope': 1 }
  const game = await folder.play(undefined, { items })
  const enter = () => walk(game, 'south')
  walk(game, ...Array(5).fill('east'))
  walk(enter(), 'east', 'east', 'east')
  expect(thingsOf(game, 'boulder')[0].x).toBe(5)
  expect(whereIs(use(game, 'escape-rope'))).toBe('town 6,5')
  expect(thingsOf(enter(), 'boulder')[0].x).toBe(4)
  walk(game, ...Array(6).fill('east'))
  expect([game.flag('open'), thingsOf(game, 'boulder')[0].x]).toEqual([true, 7])
})

test('a dark map shows little without a light, and keeps its own time', async () => {
  const folder = new Folder(WORLD)
  const dark = walk(await folder.play(undefined, { at: 'cave' }), 'south')
  const lit = walk(await folder.play(undefined, { at: 'cave', items: { lantern: 1 } }), 'south')
  expect([thingsOf(dark, 'plate').length, thingsOf(lit, 'plate').length]).toEqual([0, 1])
  expect(seenOf(lit)).toBeGreaterThan(seenOf(dark))
  expect([dark, await folder.play()].map(({ game }) => game.view().clock.time)).toEqual([
    'night',
    'morning',
  ])
})

test('fast travel goes to visited towns, from out of doors', async () => {
  const folder = new Folder(WORLD)
  expect((await folder.play()).labels).not.toContain('Travel')
  const game = await folder.play(undefined, { at: 'road', items: { 'town-map': 1 } })
  const { kind, choices } = game.choose('Travel').game.prompt()
  expect([kind, choices.map(({ means }) => means)]).toEqual([
    'travel',
    [{ type: 'travel', area: 'town' }, { type: 'back' }],
  ])
  game.reload()
  expect(whereIs(game.choose('Saltwick'))).toBe('town 4,5')
  expect(whereIs(use(walk(game, 'east'), 'town-map').choose('Saltwick'))).toBe('town 4,5')
  walk(game, 'east', 'east', 'south').choose('Travel')
  expect([game.isOver, game.lines.at(-1)]).toEqual([true, 'You must be under the open sky.'])
})

test('a Repel keeps wild Pokémon off for its steps', async () => {
  const folder = new Folder(WORLD)
  const pace = (game) => {
    for (let step = 0; step < 100 && game.isOver; step++)
      game.answer(Math.floor(step / 10) % 2 ? 'west' : 'east')
    return game
  }
  const start = () => folder.play(undefined, { at: 'road', items: { repel: 1 }, seed: 3 })
  expect(pace(await start()).isOver).toBe(false)
  const game = pace(use(await start(), 'repel'))
  expect([game.isOver, game.lines.at(-1)]).toEqual([true, 'The Repel has worn off.'])
})
