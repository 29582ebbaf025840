import { checksumOf, ensure, migrateFormat, SAVE_VERSION } from '@tallgrass/engine'
import { answer, linesOf } from '@tallgrass/engine/testing'
import { describe, expect, test } from 'vitest'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { OVERWORLD } from '../game/core.ts'
import { loadGame } from '../index.ts'
import { bareCampaign, bareGame, field, reloaded } from '../testing/bare-game.ts'

const well = (rest) =>
  defineEncounter({
    id: 'well',
    state: { wishes: 'u8' },
    system({ self, state, say, finish }) {
      state.wishes[self]++
      say(
        Object.keys(state)
          .map((name) => `${name} ${state[name][self]}`)
          .join(', '),
      )
      finish()
    },
    ...rest,
  })

function played() {
  const game = bareGame(well(), field([{ type: 'well', x: 1, y: 0 }]))
  for (const way of ['east', 'west']) answer(game, way)
  return game
}

const text = played().save()
const load = (source, plugins = well()) => loadGame(source, { campaigns: [bareCampaign], plugins })
const refusal = (problem, message) =>
  expect.objectContaining({ name: 'SaveError', problem, message: expect.stringMatching(message) })

/** The save with a change to it, and a checksum that agrees. */
function forged(change) {
  const save = JSON.parse(text)
  const row = (name) => save.entities.find(({ components }) => components[name]).components[name]
  change(save, row)
  return JSON.stringify({ ...save, checksum: checksumOf(save) })
}

describe('a save is refused by cause', () => {
  test.each([
    ['', 'damaged', /it is empty/],
    [text.slice(0, -9), 'damaged', /cut off/],
    [text.replace('"hp":10', '"hp":9'), 'damaged', /checksum/],
    ['hello', 'not-a-save', /not a Tallgrass save/],
    ['null', 'not-a-save', /not a Tallgrass save/],
    [text.replace('"seed":1', `"seed":${'['.repeat(999)}${']'.repeat(999)}`), 'damaged', /nested/],
    [forged((save) => save.version++), 'newer', /newer version/],
    [forged((save) => Object.assign(save, { campaign: 'moon' })), 'unknown-campaign', /"moon"/],
    [forged((save) => save.plugins.push('lava')), 'missing-plugin', /"lava".*--plugin/],
    [forged((save) => Object.assign(save, { history: '0000null\n' })), 'damaged', /command 1/],
    [forged((save) => Object.assign(save, { history: '0000"ea' })), 'damaged', /history is cut/],
    [forged((_, row) => row('HP').hp++), 'damaged', /HP is above/],
    [forged((_, row) => Object.assign(row('Position'), { x: 7 })), 'damaged', /outside the area/],
    [forged((_, row) => Object.assign(row('Party'), { first: 99 })), 'damaged', /Party.first/],
    [
      forged((_, row) => Object.assign(row('core:FromMap').mark, { type: 7 })),
      'damaged',
      /not valid/,
    ],
    [forged((save) => Object.assign(save.entities[1], { key: 1 })), 'damaged', /same key/],
  ])('%#', (source, problem, message) => {
    expect(() => load(source)).toThrow(refusal(problem, message))
  })

  test("by a plug-in's own check", () => {
    const strict = well({ check: () => ensure(false, 'the well is dry') })
    expect(() => load(text, strict)).toThrow(
      refusal('damaged', /^This save is damaged: the well is dry\.$/),
    )
  })
})

test('a save opens after an editor has reformatted it', () => {
  const tidied = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`
  expect(load(tidied).save()).toBe(text)
})

test('a plug-in may gain and reorder fields between a save and its load', () => {
  const gained = well({ state: { coins: 'u16', wishes: 'u8' } })
  expect(linesOf(answer(load(text, gained), 'east'))).toEqual(['coins 0, wishes 2'])
})

test('plug-ins keep the order that they had when the game began', () => {
  const [first, second] = [{ id: 'first' }, { id: 'second' }]
  const game = bareGame([first, second])
  expect(reloaded(game, [second, first]).save()).toBe(game.save())
})

test('a save holds no tiles, so a large area costs no more than a small one', () => {
  const size = (side) =>
    reloaded(bareGame([], field([], { width: side, height: side }))).save().length
  expect(size(99)).toBe(size(20))
})

describe('migrations', () => {
  const step = (name) => (save) => ({
    ...save,
    steps: [...save.steps, `${name} from ${save.version}`],
  })
  const chain = { 1: step('a'), 2: step('b'), 3: step('c') }

  test.each([
    [1, ['a from 1', 'b from 2', 'c from 3']],
    [3, ['c from 3']],
    [4, []],
  ])('run in order from version %i', (version, steps) => {
    expect(migrateFormat({ version, steps: [] }, chain, 4)).toEqual({ version: 4, steps })
  })

  test('one that trips on a save refuses it', () => {
    expect(() => migrateFormat({ version: 2 }, chain, 4)).toThrow(refusal('damaged', /format 2/))
  })

  test('exist for every earlier version', () => {
    const versions = [...Object.keys(OVERWORLD.migrations).map(Number), SAVE_VERSION]
    expect(versions).toEqual(Array.from({ length: SAVE_VERSION }, (_, index) => index + 1))
  })
})
