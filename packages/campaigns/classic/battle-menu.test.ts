import { readGrid } from '@tallgrass/areas'
import { CLASSIC_SPECIES, currentFight, spawnClassic } from '@tallgrass/battle'
import { wild } from '@tallgrass/encounters'
import { answer, linesOf } from '@tallgrass/engine/testing'
import { givePokemon } from '@tallgrass/gameplay'
import { knownTypes } from '@tallgrass/overworld'
import { hurt, partyOf, takeItem, trainerOf } from '@tallgrass/pokemon'
import { skipOpening, startOn } from 'tallgrass/testing'
import { describe, expect, test } from 'vitest'
import { createGame } from '../src/games.ts'
import { CALL_OUTS } from './call-outs.ts'
import { classic } from './game.ts'

const trainer = (run) => run.game.view().trainer
const countOf = (run, id) => trainer(run).items.find((held) => held.id === id).count
const partyHp = (run) => trainer(run).party.map(({ hp }) => hp)
const foe = (run) => run.game.view().battle.sides[1].active
const choice = (run, id) => run.game.prompt().choices.find((each) => each.id === id)
const sitesLeft = (run) => run.game.view().area.things.length
const edit = (run, change) => run.game.edit((world) => change(world, trainerOf(world)))
const wound = (run, index, amount) =>
  edit(run, (world, me) => hurt(world, partyOf(world, me)[index], amount))
const recruit = (run) =>
  edit(run, (world) => givePokemon(world, spawnClassic(world, CLASSIC_SPECIES[2], 20)))
const woundFoe = (run, amount) => edit(run, (world) => hurt(world, currentFoe(world), amount))
/** Against a Bulbasaur with 20 HP. */
const battle = () => startOn(wild, { rolls: [1, 20] })

function currentFoe(world) {
  const fight = currentFight(world)
  return fight.side.active[fight.far]
}

/** Slam against Slam. */
function slam(run, ...rolls) {
  for (const id of ['fight', 'send-0', 'basic']) run.answer(id, [])
  return run.answer('move-0', [0, ...rolls])
}

describe('a wild battle', () => {
  test('offers fight, potion, ball and run', () => {
    expect(battle().choices).toEqual(['fight', 'potion', 'ball', 'run'])
  })

  test('answers with any of six attacks', () => {
    const answers = [0, 1, 2, 3, 4, 5].map((slot) => {
      const run = battle()
      for (const id of ['fight', 'send-0', 'basic']) run.answer(id)
      return run.answer('move-0', [slot, 1, 2]).findLast(({ type }) => type === 'attacked').move
    })
    expect(answers).toEqual(['Slam', 'Tackle', 'Punch', 'Vine Whip', 'Razor Leaf', 'Solar Beam'])
  })

  test.each([1, 5])('a win draws no answer, pays $%i and clears the cell', (prize) => {
    const run = battle()
    woundFoe(run, 18)
    const before = partyHp(run)
    slam(run, 5, prize)
    expect([trainer(run).money, partyHp(run), sitesLeft(run)]).toEqual([25 + prize, before, 0])
  })

  test.each([0, 6])('a win never pays $%i', (prize) => {
    const run = battle()
    woundFoe(run, 18)
    expect(() => slam(run, 5, prize)).toThrow(/outside 1 to 5/)
  })

  test('choosing a fainted Pokémon costs the trainer 1 to 5 HP, and may end the game', () => {
    const run = battle()
    recruit(run)
    wound(run, 1, 99)
    run.answer('fight')
    expect(() => run.answer('send-1', [6])).toThrow(/outside 1 to 5/)
    for (const hp of [20, 15, 10, 5]) {
      run.answer('send-1', [5])
      expect([trainer(run).hp, foe(run).hp]).toEqual([hp, 20])
      run.answer('fight')
    }
    run.answer('send-1', [5])
    expect(run.game.prompt().text).toBe('Game over')
  })

  test('a potion restores all HP, even from 0, and draws no attack', () => {
    const run = battle()
    recruit(run)
    wound(run, 1, 99)
    for (const id of ['potion', 'heal-1']) run.answer(id, [])
    expect([partyHp(run)[1], countOf(run, 'potion')]).toEqual([20, 0])
    expect(run.game.send('potion').reason).toBe('You have no potions.')
  })

  test.each([
    [5, 75],
    [1, 95],
    [10, 50],
    [20, 0],
  ])('a ball catches at %i/20 HP %i times in 100', (hp, percent) => {
    const caught = Array.from({ length: 20 }, (_, index) => {
      const run = battle()
      woundFoe(run, 20 - hp)
      // Asks afresh, since the standing question was worded before the wound.
      for (const id of ['fight', 'back']) run.answer(id, [])
      expect(choice(run, 'ball').hint).toContain(` ${percent}%`)
      run.answer('ball', [index + 1])
      expect([countOf(run, 'poke-ball'), trainer(run).money]).toEqual([4, 25])
      return partyHp(run)[1] === hp && sitesLeft(run) === 0
    })
    expect(caught.filter(Boolean).length * 5).toBe(percent)
  })

  test('no ball, no throw', () => {
    const run = battle()
    edit(run, (world, me) => takeItem(world, me, 'poke-ball', 4))
    run.answer('ball')
    expect(run.game.send('ball').reason).toBe('You have no Poké Balls.')
  })

  test('the collection has no limit', () => {
    const run = battle()
    for (let extra = 0; extra < 300; extra++) recruit(run)
    for (const id of ['fight', 'send-300', 'basic', 'move-1']) run.answer(id)
    woundFoe(run, 1)
    run.answer('ball', [1])
    expect(partyHp(run)).toHaveLength(302)
  })

  test.each([
    [0, 2, 1, 'i'],
    [1, 2, 3, 'f'],
    [2, 3, 2, 'w'],
    [3, 1, 2, 's'],
  ])(
    'running (roll %i) lands on %i,%i and reveals it, but its %s does nothing',
    (rolled, x, y, letter) => {
      const types = knownTypes(classic)
      const { area } = readGrid('nnnnn\nnninn\nnswwn\nnnfnn', { file: 'run.txt', types })
      const game = skipOpening(createGame({ areas: [area] }))
      answer(game, 'east')
      const events = answer(game, 'run', [rolled])
      expect(area.grid.rows[y][x]).toBe(letter)
      expect(events.filter(({ type }) => /met|entered|damaged/.test(type))).toEqual([])
      expect([game.prompt().kind, game.view().area.terrain[y][x]]).toEqual(['map', '.'])
      expect(game.view().trainer).toMatchObject({ x, y })
      expect(game.view().area.things).toContainEqual(
        expect.objectContaining({ x: 2, y: 2, letter: 'w' }),
      )
    },
  )

  test('after a faint with a reserve, the menu goes on', () => {
    const run = battle()
    recruit(run)
    wound(run, 0, partyHp(run)[0] - 1)
    slam(run, 0, 5)
    expect([partyHp(run), trainer(run).hp, run.choices]).toEqual([
      [0, 20],
      25,
      ['fight', 'potion', 'ball', 'run'],
    ])
    for (const id of ['fight', 'send-1', 'basic']) run.answer(id, [])
    run.answer('move-0', [0, 4, 3])
    expect([partyHp(run), foe(run).hp]).toEqual([[0, 17], 16])
  })

  test('when the last Pokémon faints, the wild one hits the trainer and leaves', () => {
    const run = battle()
    wound(run, 0, partyHp(run)[0] - 1)
    slam(run, 0, 5, 4)
    expect([trainer(run).hp, trainer(run).money, sitesLeft(run), run.game.prompt().kind]).toEqual([
      21,
      25,
      0,
      'map',
    ])
  })

  test('and on arrival too', () => {
    const run = startOn(wild, { distance: 2 })
    wound(run, 0, 99)
    run.answer('east')
    run.answer('east', [1, 20, 2])
    expect([trainer(run).hp, sitesLeft(run), run.game.prompt().kind]).toEqual([23, 0, 'map'])
  })

  test('the trainer has twenty lines or more, and uses them', () => {
    const run = battle()
    const lines = Array.from({ length: 150 }, () => linesOf(slam(run, 0, 0))[0])
    expect(new Set(CALL_OUTS).size).toBeGreaterThanOrEqual(20)
    expect(new Set(lines).size).toBeGreaterThanOrEqual(20)
  })
})

test('entities stay level over 200 battles', () => {
  const run = battle()
  const sizes = Array.from({ length: 200 }, () => {
    run.answer('run', [3])
    run.answer('east')
    return run.game.saveData().entities.length
  })
  expect(new Set(sizes).size).toBe(1)
})
