import { readGrid, siteProblems } from '@tallgrass/areas'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { replayOf } from '@tallgrass/engine'
import {
  adventure,
  answer,
  createGame,
  defineEncounter,
  loadGame,
  skipOpening,
  startOn,
} from 'tallgrass'
import { describe, expect, test } from 'vitest'
import { finishNotices } from '../../areas/src/reading/reading.ts'
import * as overworld from '../../overworld/src/index.ts'

const field = (...objects) => ({
  id: 'field',
  name: 'Field',
  width: 5,
  height: 2,
  start: { x: 0, y: 0 },
  style: 'tiles',
  theme: 'meadow',
  objects,
  properties: { scatter: false },
})
const site = (type, properties) => ({ type, x: 1, y: 0, properties })
const start = (type, properties) =>
  createGame({ campaign: 'adventure', areas: [field(site(type, properties))] })
const foe = { name: 'Ann', intro: 'Hi', defeat: 'Oh', team: [{ species: 'Eevee', level: 3 }] }

test.each([
  ['exit', undefined, 'Field: The exit at row 0, column 1 lacks the property "to".'],
  ['exit', { to: 'milbrook' }, 'wrong "to": Adventure has no area "milbrook". Use fernhollow,'],
  ['exit', { to: 'millbrook', x: 900, y: 1 }, '"x" and "y" lie outside the area'],
  ['trainer', { intro: 'Hi' }, 'lacks the property "name", and lacks the property "team"'],
  ['trainer', { ...foe, team: 'Eevee' }, 'wrong "team": "Eevee" needs a level'],
  ['trainer', { ...foe, team: [] }, 'wrong "team": it must hold a Pokémon'],
  ['trainer', { ...foe, team: [{ species: 'Eeve', level: 3 }] }, 'Did you mean Eevee?'],
  [
    'trainer',
    { ...foe, team: [{ species: 'Eevee', level: 101 }] },
    '"team": There is no level 101',
  ],
  ['trainer', { ...foe, facing: 'left' }, '"left" is not one of'],
  ['gym', { ...foe, badge: 0, badgeName: 'B', strategy: 'sly' }, 'No strategy is called "sly"'],
  ['shop', { stock: 'potoin' }, '"potoin" is not one of'],
  ['item', { item: 'potoin' }, 'wrong "item": "potoin" is not one of'],
  ['villager', { name: 'Bo', lines: 'Hi', gift: { item: 'gold' } }, 'wrong "gift.item"'],
])('a game does not start with the %s %j', (type, properties, message) => {
  expect(() => start(type, properties)).toThrow(message)
})

test('digits count as a number, as Tiled gives them unless told otherwise', () => {
  const game = skipOpening(start('item', { item: 'nugget', count: '3' }))
  expect(JSON.stringify(answer(game, 'east'))).toContain('Nugget x3')
})

test.each([
  { wild: 'yes', place: 'Kanto' },
  { wild: { levels: [2, 4], species: [{ name: 'Slime', weight: 1 }], count: 2 }, place: 3 },
])("another engine's map properties, %j, do not stop a game", (properties) => {
  const area = { ...field(), terrain: ['.""""', '"""""'], properties }
  const game = skipOpening(createGame({ campaign: 'adventure', seed: 1, areas: [area] }))
  expect(game.send('east').ok).toBe(true)
})

test.each(CAMPAIGNS)("$id's own sites fit their types", (campaign) => {
  const types = overworld.knownTypes(campaign)
  expect(campaign.areas.flatMap((area) => siteProblems(area, types))).toEqual([])
})

test('a save and a replay with a wrong site still play, and only that site is refused', () => {
  const areas = [field(site('trainer', { facing: 'south', sight: 3 }))]
  const game = loadGame(
    skipOpening(overworld.createGame({ campaign: adventure, seed: 1, areas })).save(),
  )
  expect(game.send('east')).toMatchObject({ ok: false, reason: expect.stringContaining('"team"') })
  for (const step of ['south', 'east', 'east']) answer(game, step)
  const playback = new overworld.Playback(replayOf(game.saveData()), { campaigns: CAMPAIGNS })
  while (!playback.done) playback.step()
  expect(playback.mismatch).toBeUndefined()
})

describe("a plug-in's schema", () => {
  const validate = ({ word }) =>
    typeof word === 'string'
      ? { value: { word: word.toUpperCase() } }
      : { issues: [{ message: 'Not a word.', path: ['word'] }] }
  const echo = defineEncounter({
    id: 'echo',
    letter: 'e',
    properties: { '~standard': { validate } },
    system({ properties, say, finish }) {
      say(properties.word)
      finish()
    },
  })

  test('gives the system its output', () => {
    expect(startOn(echo, { properties: { word: 'hi' } }).lines).toEqual(['HI'])
  })

  test('gives the cause', () => {
    expect(() => startOn(echo, { properties: { word: 3 } })).toThrow('wrong "word": Not a word.')
  })

  test('must be a schema', () => {
    const definition = { id: 'odd', properties: { word: 'string' }, system() {} }
    expect(() => defineEncounter(definition)).toThrow(/"odd".*Standard Schema/)
  })

  test('holds for a letter, which has no properties', () => {
    const types = overworld.knownTypes(adventure, echo)
    const { area, notices } = readGrid('s e', { file: 'a.txt', types })
    expect(siteProblems(area, types)).toEqual([
      'The echo at row 0, column 1 lacks the property "word".',
    ])
    expect(notices).toEqual([
      'There is no finish, so only a plug-in such as "echo" could lead out.',
    ])
  })
})

test('a door is a way out, and a sign is none', () => {
  const types = overworld.knownTypes(adventure)
  expect(finishNotices(field(site('exit', { to: 'millbrook' })), types)).toEqual([])
  expect(finishNotices(field(site('sign', { text: 'Hi' })), types)).toEqual([
    'There is no finish, so this area cannot be left.',
  ])
})
