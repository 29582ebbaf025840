import { reachableFrom, TERRAIN, terrainOf } from '@tallgrass/areas'
import { describe, expect, test } from 'vitest'
import { classicRules, defineRuleSet, mainlineAt } from '../battle.ts'
import {
  defineCampaign,
  defineEncounter,
  findArea,
  Position,
  positionOf,
  say,
  select,
  startBattle,
  travel,
} from '../campaign.ts'
import { adventure, classic, createGame, loadGame, skipOpening, startOn } from '../index.ts'
import { Folder } from './fixtures/folder.ts'

const well = defineEncounter({
  id: 'well',
  solid: true,
  appears: { perArea: 3 },
  system: ({ finish }) => finish(),
})
const wellsOf = (game) =>
  game.edit((world) =>
    select(world, well.component, Position).map((site) => positionOf(world, site)),
  )

describe('appears', () => {
  test.each([...adventure.areas.map(({ id }) => id), 'frontier-2'])(
    'in %s it blocks no way',
    (id) => {
      const game = skipOpening(createGame({ campaign: adventure, seed: id.length, plugins: well }))
      const area = game.edit((world) => {
        travel(world, id)
        return findArea(world, id)
      })
      const wells = wellsOf(game)
      const walkable = (closed) =>
        reachableFrom(area, area.start, (cell) =>
          closed.some(({ x, y }) => x === cell.x && y === cell.y)
            ? undefined
            : TERRAIN[terrainOf(area, cell)],
        ).length
      expect([wells.length, walkable(wells)]).toEqual([3, walkable([]) - 3])
    },
  )

  test('in a save from before the plug-in, once', () => {
    const old = skipOpening(createGame({ campaign: adventure, seed: 1 })).save()
    const game = loadGame(old, { plugins: well })
    expect(wellsOf(game)).toHaveLength(3)
    expect(wellsOf(loadGame(game.save(), { plugins: well }))).toEqual(wellsOf(game))
  })

  test('in a folder, but not in a corridor or indoors', async () => {
    const wellsIn = async (map) =>
      wellsOf((await new Folder({ 'maps/town.map': map }).play(undefined, { plugins: well })).game)
        .length
    const field = `@........\n${'.........\n'.repeat(8)}`
    expect([
      await wellsIn(field),
      await wellsIn('@........'),
      await wellsIn(`theme: home\n${field}`),
    ]).toEqual([3, 1, 0])
  })
})

test.each([
  ['a campaign', classic],
  ['a manifest', defineCampaign({ id: 'mine', title: 'Mine', start: 'town' })],
])('%s is refused as a plug-in', (_, plugins) => {
  expect(() => createGame({ plugins })).toThrow(/This is a campaign, not a plug-in/)
})

describe('a derived rule set', () => {
  const base = mainlineAt(1)
  const loud = defineRuleSet({ ...base, id: 'loud', act: ({ world }) => say(world, 'BANG') })
  const duel = (rules) =>
    defineEncounter({
      id: 'duel',
      uses: rules ?? [],
      system: ({ world, answer, finish }) => (answer ? finish() : startBattle(world, { rules })),
    })

  test('fights by its own rules', () => {
    const test = startOn(duel(loud), { campaign: adventure })
    test.answer('move-0')
    expect(test.lines).toContain('BANG')
  })

  test("takes the campaign's place if it is loaded by itself", () => {
    const game = skipOpening(createGame({ campaign: adventure, plugins: loud }))
    game.act((world) => startBattle(world))
    expect(game.send('move-0').events).toContainEqual({ type: 'said', text: 'BANG' })
  })

  test('is refused if no battle could use it, or if it is only a copy', () => {
    const other = defineRuleSet({ ...classicRules, id: 'other' })
    expect(() => createGame({ campaign: adventure, plugins: other })).toThrow(
      /No battle of this game would use the rule set "other"/,
    )
    const copy = defineEncounter({
      id: 'copy',
      system: ({ world }) => startBattle(world, { rules: { ...base, act() {} } }),
    })
    expect(() => startOn(copy, { campaign: adventure })).toThrow(/Give them an id of their own/)
  })
})
