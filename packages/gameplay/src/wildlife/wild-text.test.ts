import { select, store } from '@tallgrass/engine'
import {
  defineTerrain,
  distance,
  moveTo,
  Position,
  positionOf,
  Travels,
  terrainKindAt,
  travel,
} from '@tallgrass/overworld'
import { viewPokemon } from '@tallgrass/pokemon'
import { mainline } from 'tallgrass/battle'
import { expect, test } from 'vitest'
import { defineItem } from '../bag/define-item.ts'
import { FIELD, StandardBench } from '../fixtures/standard-bench.ts'
import { defineJourney } from '../journey/define-journey.ts'
import { readWild } from './read-wild.ts'
import { wildPokemon } from './wild-pokemon.ts'
import { wildProblems } from './wild-problems.ts'

/** A pond by the start, and grass and mud that a wall keeps the trainer from. */
const terrain = Array(9).fill('...~~~~~X""""""mmmmm')
const mud = defineTerrain({ id: 'mud', wild: true })
const fieldWith = (properties) => ({ terrain, terrains: { m: 'mud' }, properties })
const benchWith = (properties, options = {}) =>
  new StandardBench({ field: fieldWith(properties), plugins: mud, ...options })

const wildlife = (bench) =>
  bench.look((world) =>
    select(world, wildPokemon.component, Position).map((one) => ({
      ...viewPokemon(world, one),
      ...positionOf(world, one),
      on: terrainKindAt(world, positionOf(world, one)).id,
    })),
  )
const homes = (bench) => [...new Set(wildlife(bench).map(({ name, on }) => `${name} ${on}`))].sort()

test('a table is read from text', () => {
  expect(readWild('Pidgey 3-5 x4, Mr. Mime 4 Night surf; Magikarp 5 - 9 day old-rod')).toEqual([
    {
      species: 'Pidgey',
      levels: [3, 5],
      weight: 4,
      times: ['morning', 'day', 'evening', 'night'],
      places: ['grass'],
    },
    { species: 'Mr. Mime', levels: [4, 4], weight: 1, times: ['night'], places: ['water'] },
    {
      species: 'Magikarp',
      levels: [5, 9],
      weight: 1,
      times: ['morning', 'day', 'evening'],
      places: ['old-rod'],
    },
  ])
  expect(readWild('Ledyba 3 morning day')[0].times).toEqual(['morning', 'day'])
})

test('all that is wrong with a table is reported, and stops the game', () => {
  const { content } = benchWith({})
  const wrong = { wild: 'Pigey 3, Zubat, Onix 9-2, Abra 3 x0, Hoothoot 4 nihgt', wildCount: 'many' }
  expect(wildProblems({ ...FIELD, properties: wrong }, content)).toEqual(
    [
      /Did you mean Pidgey/,
      /"Zubat" needs/,
      /lower one first/,
      /one weight/,
      /Did you mean night/,
      /wildCount/,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
  expect(
    wildProblems({ ...FIELD, properties: { wild: 'Goldeen 5 water rod' } }, content),
  ).toHaveLength(2)
  expect(
    wildProblems(
      { ...FIELD, ...fieldWith({ wild: 'Goldeen 5 water rod, Wooper 3 mud, Pidgey 2' }) },
      content,
    ),
  ).toEqual([])
  expect(() => benchWith(wrong)).toThrow('Did you mean Pidgey?')
})

test('each keeps to its place, even where the trainer cannot walk', () => {
  const bench = benchWith({
    wild: 'Goldeen 5 water, Wooper-Paldea 3 mud, Pidgey 2, Magikarp 4 rod',
    wildCount: '20',
  })
  const before = wildlife(bench)
  expect(before).toHaveLength(20)
  bench.pace(40)
  expect(homes(bench)).toEqual(
    expect.arrayContaining(['Goldeen water', 'Pidgey tall-grass', 'Wooper mud']),
  )
  expect(homes(bench).filter((home) => /Goldeen|Wooper|water|Magikarp/.test(home))).toEqual([
    'Goldeen water',
    'Wooper mud',
  ])
  const swimmers = (all) => all.filter(({ on }) => on === 'water')
  expect(swimmers(wildlife(bench))).not.toEqual(swimmers(before))
  expect(bench.events.filter(({ how }) => how === 'warp')).toEqual([])
})

test('nothing swims where a boat lies', () => {
  const decor = [{ sprite: 'boat', x: 4, y: 3, width: 3, height: 2 }]
  const properties = { wild: 'Goldeen 5 water', wildCount: '20' }
  const bench = new StandardBench({ field: { ...fieldWith(properties), decor }, plugins: mud })
  for (let turn = 0; turn < 20; turn++) {
    expect(wildlife(bench).length).toBeGreaterThan(10)
    expect(wildlife(bench).filter(({ x, y }) => x >= 4 && x < 7 && y >= 3 && y < 5)).toEqual([])
    bench.pace(2)
  }
})

test('the population follows the time of day', () => {
  const bench = benchWith({ wild: 'Pidgey 2 day, Hoothoot 4 night' })
  const names = () => [...new Set(wildlife(bench).map(({ name }) => name))]
  expect(names()).toEqual(['Pidgey'])
  bench.look((world) => {
    store(world, Travels).steps[world.session] = 899
  })
  bench.pace(1)
  expect(names()).toEqual(['Hoothoot'])
})

test('an area with no table has none', () => {
  expect(wildlife(benchWith({}))).toEqual([])
  expect(
    wildlife(benchWith({}, { journey: defineJourney({ rules: mainline, strays: false }) })),
  ).toEqual([])
})

test("Pokémon live on an author's wild terrain under Mainline too", () => {
  const field = { terrain: Array(9).fill(`...${'m'.repeat(17)}`), terrains: { m: 'mud' } }
  const wild = { levels: [2, 3], species: [{ name: 'Wooper', weight: 1 }], count: 4 }
  for (const properties of [{ wild }, { wild: 'Wooper 2' }]) {
    expect(
      homes(
        benchWith(
          {},
          { field: { ...field, properties }, journey: defineJourney({ rules: mainline }) },
        ),
      ),
    ).toEqual(['Wooper mud'])
  }
})

test('travel leaves none in the save, and the area has them again on a return', () => {
  const doors = ['yard', 'field'].map((id) =>
    defineItem({ id, field: ({ world }) => travel(world, id) }),
  )
  const bench = benchWith(
    { wild: 'Pidgey 2' },
    { plugins: [mud, doors], items: { yard: 1, field: 1 } },
  )
  expect(bench.game.save()).toContain('Pidgey')
  expect(bench.send('bag', 'yard').game.save()).not.toContain('Pidgey')
  bench.send('bag', 'field')
  expect(wildlife(bench).length).toBeGreaterThan(5)
})

test('a rod brings up its own Pokémon beside water, and a surfboard crosses it', () => {
  const bench = benchWith(
    { wild: 'Magikarp 4 old-rod, Gyarados 30 super-rod' },
    { items: { 'old-rod': 1, surfboard: 1 } },
  )
  expect(bench.send('west').find('old-rod').whyNot('old-rod')).toBe('There is no water beside you.')
  bench.send('back', 'east').find('old-rod').send('old-rod').reload()
  expect(bench.game.view().battle.sides[1].active).toMatchObject({ name: 'Magikarp', level: 4 })
  bench.send('run', 'east')
  expect(bench.game.view().trainer.x).toBe(3)
  expect(bench.count('old-rod')).toBe(1)
  expect(benchWith({}).choices).not.toContain('east')
})

test('the follower stays beside a trainer who is moved far', () => {
  const leap = defineItem({
    id: 'leap',
    field: ({ world, trainer }) => moveTo(world, trainer, { x: 15, y: 2 }),
  })
  const bench = new StandardBench({ plugins: leap, items: { leap: 1 } }).send('east', 'bag', 'leap')
  expect(bench.look((world, [lead]) => distance(positionOf(world, lead), { x: 15, y: 2 }))).toBe(1)
})
