import { CLASSIC_SPECIES, spawnClassic } from '@tallgrass/battle'
import { city, item, person, wild } from '@tallgrass/encounters'
import { answer } from '@tallgrass/engine/testing'
import { givePokemon } from '@tallgrass/gameplay'
import { place } from '@tallgrass/overworld'
import { hurt, partyOf, takeMoney, trainerOf } from '@tallgrass/pokemon'
import { skipOpening, startOn } from 'tallgrass/testing'
import { describe, expect, test } from 'vitest'
import { createGame } from '../src/games.ts'
import { CLASSIC_AREAS } from './areas.ts'

const trainer = (run) => run.game.view().trainer
const countOf = (run, id) => trainer(run).items.find((held) => held.id === id).count
const partyHp = (run) => trainer(run).party.map(({ hp }) => hp)
const foe = (run) => run.game.view().battle.sides[1].active
const labels = (run) => run.game.prompt().choices.map(({ label }) => label)
const sitesLeft = (run) => run.game.view().area.things.length
const edit = (run, change) => run.game.edit((world) => change(world, trainerOf(world)))
const wound = (run, index, amount) =>
  edit(run, (world, me) => hurt(world, partyOf(world, me)[index], amount))
const recruit = (run) =>
  edit(run, (world) => givePokemon(world, spawnClassic(world, CLASSIC_SPECIES[2], 20)))

describe('the start', () => {
  test.each(['Charmander', 'Bulbasaur', 'Squirtle'].map((name, i) => [i + 1, name]))(
    'choice %i is %s',
    (number, name) => {
      const game = createGame()
      answer(game, { text: 'Ash' })
      answer(game, game.prompt().choices[number - 1].id, [23])
      expect(game.view().trainer).toMatchObject({
        name: 'Ash',
        hp: 25,
        max: 25,
        money: 25,
        items: [
          { id: 'potion', count: 1 },
          { id: 'poke-ball', count: 5 },
        ],
        party: [{ name, hp: 23, max: 23 }],
      })
      expect(game.prompt().choices.map(({ id }) => id)).toEqual([
        'north',
        'south',
        'east',
        'west',
        'quit',
      ])
    },
  )

  test('wild Pokémon are any of the six, with 20 to 25 HP', () => {
    const met = Array.from({ length: 80 }, (_, seed) => foe(startOn(wild, { seed })))
    const names = ['Bulbasaur', 'Charmander', 'Oddish', 'Ponyta', 'Squirtle', 'Staryu']
    expect([...new Set(met.map(({ name }) => name))].sort()).toEqual(names)
    expect([...new Set(met.map(({ max }) => max))].sort()).toEqual([20, 21, 22, 23, 24, 25])
  })

  test('quitting ends the game', () => {
    const game = skipOpening(createGame())
    answer(game, 'quit')
    expect(game.prompt()).toMatchObject({ text: 'Game over', choices: [] })
  })
})

describe('the areas', () => {
  test('are three of 5 x 5, each entered where the last was left', () => {
    expect(CLASSIC_AREAS.map(({ width, height }) => [width, height])).toEqual([
      [5, 5],
      [5, 5],
      [5, 5],
    ])
    CLASSIC_AREAS.forEach((area, index) => {
      const { x, y } = CLASSIC_AREAS[(index + 1) % 3].start
      expect(area.grid.rows[y][x]).toBe('f')
    })
  })

  test('are played 1, 2, 3, 1, each fresh and hidden', () => {
    const game = skipOpening(createGame())
    const first = game.view().area
    const visited = []
    for (const area of [...CLASSIC_AREAS, CLASSIC_AREAS[0]]) {
      visited.push(game.view().area.id)
      expect(game.view().area.terrain.join('').replaceAll('?', '')).toHaveLength(1)
      const y = area.grid.rows.findIndex((row) => row.includes('f'))
      const x = area.grid.rows[y].indexOf('f')
      game.edit((world) => place(world, trainerOf(world), { x, y: y === 0 ? 1 : y - 1 }))
      answer(game, y === 0 ? 'north' : 'south')
    }
    expect(new Set(visited).size).toBe(3)
    expect(visited[3]).toBe(first.id)
  })
})

test.each([
  [0, 2, 5],
  [1, 1, 6],
])('i gives a potion or a ball, once (roll %i)', (rolled, potions, balls) => {
  const run = startOn(item, { rolls: [rolled] })
  expect([countOf(run, 'potion'), countOf(run, 'poke-ball'), sitesLeft(run)]).toEqual([
    potions,
    balls,
    0,
  ])
  expect(() => startOn(item, { rolls: [2] })).toThrow(/outside 0 to 1/)
})

describe('p', () => {
  test('has ten scenes or more, which give or hurt, once', () => {
    const runs = Array.from({ length: 80 }, (_, seed) => startOn(person, { seed }))
    const effects = runs.map(({ events }) =>
      events.filter(({ type }) => /damaged|Changed/.test(type)),
    )
    expect(new Set(runs.map(({ lines }) => lines[0])).size).toBeGreaterThanOrEqual(10)
    expect(new Set(effects.flat().map(({ type }) => type)).size).toBe(3)
    expect(
      effects.every(([first, ...rest]) => (first.amount ?? first.change) > 0 && !rest.length),
    ).toBe(true)
    expect(runs.every((run) => sitesLeft(run) === 0)).toBe(true)
  })

  test('can end the game', () => {
    const run = startOn(person, { distance: 2 })
    edit(run, (world, me) => hurt(world, me, 24))
    run.answer('east')
    expect(run.answer('east', [0, 4]).at(-1)).toEqual({ type: 'gameOver' })
    expect(trainer(run).hp).toBe(0)
  })
})

describe('c', () => {
  test('sells potions at $5 and balls at $3, while the money lasts', () => {
    const run = startOn(city)
    expect(labels(run)).toEqual(['Store', 'Hospital', 'Leave'])
    run.answer('store')
    expect(labels(run)).toEqual(['Potion $5', 'Poké Ball $3', 'Exit'])
    const money = ['potion', 'poke-ball', 'potion', 'potion', 'poke-ball'].map((id) => {
      run.answer(id, [])
      return trainer(run).money
    })
    expect(money).toEqual([20, 17, 12, 7, 4])
    expect(run.game.send('potion').reason).toBe('You have only $4.')
    run.answer('poke-ball')
    expect([countOf(run, 'potion'), countOf(run, 'poke-ball'), run.choices]).toEqual([
      4,
      8,
      ['exit'],
    ])
    run.answer('exit')
    expect([run.game.prompt().kind, sitesLeft(run)]).toEqual(['map', 1])
  })

  test('sells to a trainer with the exact price', () => {
    const run = startOn(city)
    edit(run, (world, me) => takeMoney(world, me, 20))
    for (const id of ['store', 'potion']) run.answer(id)
    expect(trainer(run).money).toBe(0)
  })

  test('heals every Pokémon, fainted ones too, but not the trainer', () => {
    const run = startOn(city)
    recruit(run)
    wound(run, 0, 99)
    wound(run, 1, 3)
    edit(run, (world, me) => hurt(world, me, 4))
    run.answer('hospital', [])
    expect(partyHp(run)).toEqual(trainer(run).party.map(({ max }) => max))
    expect([trainer(run).hp, trainer(run).money, run.game.prompt().kind]).toEqual([21, 25, 'map'])
  })
})
