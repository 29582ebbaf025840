import { expect, test } from 'vitest'
import { answer } from '../index.ts'
import { Folder, manifest, walk, whereIs } from './fixtures/folder.ts'
import { filesIn } from './fixtures/pages.ts'

/** A corridor with a door at either end. */
function between(head, west, east) {
  return `${head}\n\na@b\n\n[a] door\nto: ${west}\n\n[b] door\nto: ${east}`
}

function region(goal = '') {
  return new Folder({
    'game.ts': manifest(`goal: () => ${JSON.stringify(goal)},`),
    'maps/town.map': between('name: Salt\nplace: 0,0', 'ward', 'gate'),
    'maps/ward.map': between('theme: hospital', 'town', 'town'),
    'maps/gate.map': between('theme: home', 'town', 'marsh'),
    'maps/marsh.map': between('name: Salt Marsh\ntheme: marsh\nplace: 1,0', 'gate', 'peak'),
    'maps/peak.map': between('name: The Peak\ntheme: snow\nplace: 1,-1', 'marsh', 'marsh'),
  }).play()
}

test('a place takes in the maps behind its doors, and roads lead through them', async () => {
  const { journal } = walk(await region(), 'west').game.view()
  expect(journal.here).toBe('town')
  expect(journal.places).toMatchObject([{ id: 'town', services: ['hospital'] }])
  expect(journal.unvisited).toMatchObject([
    { id: 'marsh', name: '', theme: 'marsh', links: ['town', 'peak'] },
    { id: 'peak', name: '', x: 1, y: -1 },
  ])
})

test.each([
  ['Leave Salt for Salt Marsh.', 'marsh'],
  ['Climb the Peak, north of Salt Marsh.', 'peak'],
  ['Look east of Salt.', 'town'],
  ['Ask in Saltwick.', undefined],
])('the goal "%s" is at %s', async (goal, place) => {
  expect((await region(goal)).game.view().journal.goalPlace).toBe(place)
})

test('a game without quests has a journal, with its goal and the trainer’s card', async () => {
  const { game } = await region('Go east.')
  answer(game, 'core:journal')
  const { kind, facts, card } = game.prompt()
  expect([kind, card]).toEqual(['journal', { seen: 1, caught: 1, steps: 0 }])
  expect(facts).toContainEqual({ label: 'Goal', value: 'Go east.' })
})

test('the wings of region-map.md fly back to a town', async () => {
  const folder = new Folder({
    ...Object.fromEntries(filesIn('region-map')),
    'maps/town.map': between('theme: town\nplace: 0,0', 'road', 'road'),
    'maps/road.map': between('place: 1,0', 'town', 'town'),
  })
  const scene = walk(await folder.play(undefined, { items: { 'paper-wings': 1 } }), 'east')
  scene.choose('Bag').choose('Key items').choose('Paper Wings')
  expect(scene.game.prompt()).toMatchObject({
    kind: 'travel',
    choices: [{ means: { type: 'travel', area: 'town' } }, { id: 'back' }],
  })
  expect(whereIs(scene.choose('Town'))).toBe('town 1,0')
})
