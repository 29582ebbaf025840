import { describe, expect, test } from 'vitest'
import { travel } from '../area/travel.ts'
import { defineEncounter } from '../encounter/define-encounter.ts'
import { createGame, loadGame } from '../game/games.ts'
import { bareCampaign, field } from '../testing/bare-game.ts'
import { cellOf, walk } from '../testing/walk.ts'
import { place, thingsAt } from '../things/placement.ts'

const greeter = defineEncounter({
  id: 'greeter',
  state: { met: 'u8' },
  system({ self, state, properties, answer, ask, say, finish }) {
    if (properties.asks && !answer) return ask(properties.asks, { ok: 'OK' })
    say(`${properties.line} ${++state.met[self]}`)
    finish({ remove: properties.leaves })
  },
})

const site = (x, y, properties, id) => ({ type: 'greeter', x, y, properties, ...(id && { id }) })
const campaignOf = (...areas) => ({ ...bareCampaign, areas, plugins: greeter })
const start = (campaign, rest) => createGame({ campaign, seed: 1, ...rest })
const openIn = (game, ...areas) => loadGame(game.save(), { campaigns: [campaignOf(...areas)] })
const sitesIn = (game) => game.view().area.things.map(({ x, y }) => [x, y])
const go = (game, ...where) => game.edit((world) => travel(world, ...where))

/** A game in which a greeter on the second cell has been met once. */
function greeted(properties, id) {
  const game = start(campaignOf(field([site(1, 0, properties, id)])))
  walk(game, 'east', 'west')
  return game
}

describe('a save holds', () => {
  test("none of the campaign's own content", () => {
    const game = greeted({ line: 'Lovely weather' })
    expect(game.saveData().areas).toEqual([])
    expect(game.save()).not.toContain('Lovely weather')
  })

  test("none of a plug-in's areas", () => {
    const game = start(campaignOf(field()), {
      plugins: { id: 'cellar', areas: [field([], { id: 'cellar' })] },
    })
    go(game, 'cellar')
    expect(game.saveData().areas).toEqual([])
  })

  test('a generated area as its seed', () => {
    const generateArea = (id, seed) =>
      id === 'wilds' ? field([], { id, width: 3 + seed }) : undefined
    const campaign = { ...campaignOf(field()), generateArea }
    const game = start(campaign, { seed: 6 })
    go(game, 'wilds')
    expect(game.saveData().areas).toEqual([])
    expect(loadGame(game.save(), { campaigns: [campaign] }).view().area.width).toBe(9)
  })

  test("a file that the player opened, even under the id of one of the campaign's areas", () => {
    const own = field([site(1, 0, { line: 'Mine' })])
    const game = start(campaignOf(field()), { areas: [own] })
    expect(game.saveData().areas).toEqual([own])
    expect(walk(openIn(game, field([site(1, 0, { line: 'Theirs' })])), 'east')).toEqual(['Mine 1'])
  })
})

describe('an edited site keeps its state', () => {
  test.each([
    ['by its cell', site(0, 1, { name: 'Al', line: 'Hi' }), site(0, 1, { name: 'Bo', line: 'Yo' })],
    ['by its name', site(1, 0, { name: 'Al', line: 'Hi' }), site(0, 1, { name: 'Al', line: 'Yo' })],
    ['by its properties', site(1, 0, { line: 'Yo' }), site(0, 1, { line: 'Yo' })],
    [
      'by its id',
      site(1, 0, { name: 'Al', line: 'Hi' }, 'a'),
      site(0, 1, { name: 'Bo', line: 'Yo' }, 'a'),
    ],
  ])('%s', (_, before, after) => {
    const game = start(campaignOf(field([before])))
    walk(game, ...(before.x ? ['east', 'west'] : ['south', 'north']))
    const edited = field([site(3, 3, { line: 'New' }), after])
    expect(walk(openIn(game, edited), 'south')).toEqual(['Yo 2'])
  })

  test('when it trades places with another', () => {
    const game = greeted({ name: 'Al', line: 'Al' })
    const swapped = field([
      site(1, 0, { name: 'Bo', line: 'Bo' }),
      site(0, 1, { name: 'Al', line: 'Al' }),
    ])
    expect(walk(openIn(game, swapped), 'east', 'west', 'south')).toEqual(['Bo 1', 'Al 2'])
  })

  test('when it is cut and pasted, which gives it a new id', () => {
    const game = openIn(greeted({ line: 'Hi' }, 'a'), field([site(0, 1, { line: 'Hi' }, 'b')]))
    expect(walk(game, 'south')).toEqual(['Hi 2'])
  })

  test('but one on its cell with another id and other properties is new', () => {
    const game = openIn(greeted({ line: 'Hi' }, 'a'), field([site(1, 0, { line: 'Yo' }, 'b')]))
    expect(walk(game, 'east')).toEqual(['Yo 1'])
  })

  test('through an update that lacks it', () => {
    const without = openIn(greeted({ line: 'Hi' }), field())
    expect(walk(without, 'east', 'west')).toEqual([])
    expect(walk(openIn(without, field([site(1, 0, { line: 'Hi' })])), 'east')).toEqual(['Hi 2'])
  })

  test('and one that has left stays away', () => {
    const properties = { line: 'Bye', leaves: true }
    const moved = field([site(4, 4, { line: 'New' }), site(2, 2, properties)])
    expect(sitesIn(openIn(greeted(properties), moved))).toEqual([[4, 4]])
  })
})

describe('a site that has walked off', () => {
  const al = (x, y, line = 'Hi') => site(x, y, { name: 'Al', line })
  const walled = (row) => ({ terrain: ['.......', '.......', row, '.......', '.......'] })

  test.each([
    ['stays after new wording', field([al(1, 0, 'Yo')]), [[3, 2]]],
    ['stays after a wall is built elsewhere', field([al(1, 0)], walled('......T')), [[3, 2]]],
    ['goes home if a wall is built on it', field([al(1, 0)], walled('...T...')), [[1, 0]]],
    ['goes to its new home', field([al(5, 4)]), [[5, 4]]],
    [
      'goes home if a new site has its cell',
      field([al(1, 0), site(3, 2, {})]),
      [
        [1, 0],
        [3, 2],
      ],
    ],
  ])('%s', (_, edited, cells) => {
    const game = start(campaignOf(field([al(1, 0)])))
    game.edit((world) => place(world, thingsAt(world, { x: 1, y: 0 })[0], { x: 3, y: 2 }))
    expect(sitesIn(openIn(game, edited)).sort()).toEqual(cells)
  })
})

describe('in the middle of a question', () => {
  function asked() {
    const game = start(campaignOf(field([site(1, 0, { asks: 'Tea?', line: 'Hi' })])))
    walk(game, 'east')
    return game
  }

  test('new wording reaches it', () => {
    const game = openIn(asked(), field([site(1, 0, { asks: 'Coffee?', line: 'Yo' })]))
    expect([game.prompt().text, ...walk(game, 'ok')]).toEqual(['Coffee?', 'Yo 1'])
  })

  test('removing the site ends it, and says so', () => {
    const game = openIn(asked(), field())
    expect([game.prompt().kind, game.notices]).toEqual([
      'map',
      [expect.stringContaining('in the middle of')],
    ])
  })
})

describe('the trainer', () => {
  function standingAt(x, y) {
    const game = start(campaignOf(field()))
    go(game, 'field', { at: { x, y } })
    return game
  }

  test.each([
    ['stays on a cell that is still safe', ['.......', '..T....'], [5, 1]],
    ['leaves a new wall', ['.....TT', '.....TT'], [4, 1]],
    ['leaves a new pen', ['....T..', '....T..'], [3, 1]],
    ['leaves a pit under a new ledge', ['....>..', '....>..'], [3, 1]],
    ['leaves a part that was cut off', ['..', '..'], [1, 1]],
  ])('%s', (_, terrain, cell) => {
    expect(cellOf(openIn(standingAt(5, 1), field([], { terrain })))).toEqual(cell)
  })

  test('leaves a removed map for the last one found, which is as it was left if it returns', () => {
    const cellar = field([site(1, 0, { line: 'Hi' })], { id: 'cellar' })
    const game = start(campaignOf(field(), cellar))
    go(game, 'cellar')
    walk(game, 'east')
    const without = openIn(game, field())
    expect([without.view().area.id, without.notices]).toEqual([
      'field',
      [expect.stringContaining('you are in Field')],
    ])
    const back = openIn(without, field(), cellar)
    go(back, 'cellar')
    expect(walk(back, 'east')).toEqual(['Hi 2'])
  })

  test('arrives at an anchor where it is today', () => {
    const house = (back) => field([], { id: 'house', anchors: { back } })
    const game = start(campaignOf(field(), house({ x: 2, y: 2 })))
    go(game, 'house#back')
    expect(cellOf(game)).toEqual([2, 2])
    go(game, 'field')
    const edited = openIn(game, field(), house({ x: 6, y: 4 }))
    go(edited, 'house#back')
    expect(cellOf(edited)).toEqual([6, 4])
  })

  test.each([
    ['attic', /no area "attic". Use field/],
    ['field#back', /no anchor "back". Use start/],
  ])('cannot travel to %s, and stays where they are', (to, message) => {
    const game = standingAt(5, 1)
    expect(() => go(game, to)).toThrow(message)
    expect(cellOf(game)).toEqual([5, 1])
  })
})
