import { SPECIES } from '@tallgrass/dex'
import { FORMS } from '@tallgrass/dex/standard'
import { evolutionRulesOf, femalesInEight, teachableTo } from '@tallgrass/dex/standard/journey'
import { despawn, store } from '@tallgrass/engine'
import { Travels } from '@tallgrass/overworld'
import { itemKind } from '@tallgrass/pokemon'
import { BUILT_IN, findForm } from '@tallgrass/standard'
import { expect, test } from 'vitest'
import { spawnExact } from '../../creatures/creature-rules.ts'
import { StandardBench } from '../../fixtures/standard-bench.ts'
import { idOfName } from '../items/item-ids.ts'
import { formsOpenTo } from './evolution.ts'

const STEPS_TO = { day: 0, evening: 600, night: 900 }
const setTime = (world, time = 'day') => {
  store(world, Travels).steps[world.session] = STEPS_TO[time]
}

test('every species that evolves in the Pokédex has a rule, and so does every form that can', () => {
  const steps = FORMS.flatMap((form) =>
    evolutionRulesOf(form).map(({ into }) => `${form.number} ${findForm(into).number}`),
  )
  expect(
    SPECIES.filter(({ previous, number }) => previous && !steps.includes(`${previous} ${number}`)),
  ).toEqual([])
  expect(
    FORMS.filter((form) => form.canEvolve && evolutionRulesOf(form).length === 0).map(
      ({ name }) => name,
    ),
  ).toEqual([])
})

test('every rule can be met with what a single player can get', () => {
  new StandardBench({
    party: [
      { species: 'Remoraid' },
      { species: 'Shelmet' },
      { species: 'Karrablast' },
      { species: 'Umbreon' },
    ],
  }).look((world) => {
    for (const form of FORMS) {
      for (const rule of evolutionRulesOf(form).filter(({ isShed }) => !isShed)) {
        const { into, use, holds, move, moveType, gender, higher } = rule
        const learnable = teachableTo(form).map((id) => BUILT_IN.move(id))
        const known = learnable.find(({ name, type }) => name === move || type === moveType)
        for (const item of [use, holds])
          if (item) expect(itemKind(world, idOfName(item)).price).toBeGreaterThan(0)
        if (gender) expect(femalesInEight(form), into).not.toBe(gender === 'F' ? 0 : 8)
        setTime(world, rule.time)
        const ivs = { atk: higher === 'atk' ? 31 : 0, def: higher === 'def' ? 31 : 0 }
        const pokemon = spawnExact(world, {
          species: form.name,
          level: 64,
          happiness: 160,
          nature: 'Hardy',
          item: holds,
          moves: known && [known.name],
          gender,
          ivs,
        })
        expect(formsOpenTo(world, pokemon, use).map(({ name }) => name)).toContain(into)
        despawn(world, pokemon)
      }
    }
  })
})

/** Uses an item on the first of the party, turns down every move, and returns the forms on offer. */
function offered(bench, item = 'rare-candy') {
  bench.find(item)
  for (const id of [item, 'use', 'give-0']) if (bench.choices.includes(id)) bench.send(id)
  while (bench.choices.includes('skip')) bench.send('skip')
  return bench.game.prompt().choices.filter(({ means }) => means?.type === 'evolve')
}

const FRIEND = { happiness: 200 }

test.each([
  ['level', { species: 'Charmander', level: 15 }, ['Charmeleon']],
  ['a stone', { species: 'Pikachu' }, ['Raichu', 'Raichu-Alola'], { item: 'thunder-stone' }],
  ['friendship', { species: 'Golbat', happiness: 156 }, ['Crobat']],
  ['friendship by day', { species: 'Eevee', moves: ['Tackle'], ...FRIEND }, ['Espeon']],
  [
    'friendship at night, and a type of move',
    { species: 'Eevee', moves: ['Charm'], ...FRIEND },
    ['Umbreon', 'Sylveon'],
    { time: 'night' },
  ],
  ['a held item', { species: 'Sneasel', item: 'Razor Claw' }, ['Weavile'], { time: 'night' }],
  ['a move', { species: 'Tangela', moves: ['Ancient Power'] }, ['Tangrowth']],
  ['gender', { species: 'Burmy-Sandy', level: 19, gender: 'F' }, ['Wormadam-Sandy']],
  [
    'stats',
    { species: 'Tyrogue', level: 19, nature: 'Lonely', ivs: { atk: 31, def: 0 } },
    ['Hitmonlee'],
  ],
  ['the party', { species: 'Mantyke' }, ['Mantine'], { beside: 'Remoraid' }],
  ['a regional form', { species: 'Meowth-Galar', level: 27 }, ['Perrserker']],
  ['a trade', { species: 'Kadabra' }, ['Alakazam'], { item: 'linking-cord' }],
  [
    'a trade with an item',
    { species: 'Clamperl', item: 'Deep Sea Tooth' },
    ['Huntail'],
    { item: 'linking-cord' },
  ],
])(
  'a Pokémon evolves by %s',
  (_, pokemon, forms, { item = 'rare-candy', time, beside = 'Pidgey' } = {}) => {
    const bench = new StandardBench({ party: [pokemon, { species: beside }], items: { [item]: 1 } })
    bench.look((world) => setTime(world, time))
    const choices = offered(bench, item)
    expect(choices.map(({ label }) => label)).toEqual(forms.map((name) => `Evolve into ${name}`))
    bench.send(choices.at(-1).id)
    while (bench.game.prompt().kind !== 'map') bench.send(bench.game.prompt().back)
    const [{ name, form = name }] = bench.game.view().trainer.party
    expect([form, bench.count(item), bench.summary().Item]).toEqual([forms.at(-1), 0, 'None'])
  },
)

test.each([
  [{ species: 'Charmander', level: 15, item: 'Everstone' }],
  [{ species: 'Golbat' }],
  [{ species: 'Combee', level: 30, gender: 'M' }],
  [{ species: 'Sneasel', item: 'Razor Claw' }],
  [{ species: 'Tangela' }],
  [{ species: 'Mantyke' }],
])('%j does not evolve', (pokemon) => {
  const bench = new StandardBench({ party: [pokemon], items: { 'rare-candy': 1 } })
  expect(offered(bench)).toEqual([])
  bench.send('back').look((world) => setTime(world, 'night'))
  expect(bench.pace(1).game.prompt().kind).toBe('map')
})

test('a stone that is refused is kept, and a hidden ability stays hidden', () => {
  const bench = new StandardBench({
    party: [{ species: 'Eevee', ability: 'Anticipation', nickname: 'Pip' }],
    items: { 'fire-stone': 1 },
  })
  offered(bench, 'fire-stone')
  bench.reload()
  bench.send('refuse')
  bench.send(offered(bench, 'fire-stone')[0].id)
  while (bench.choices.includes('skip')) bench.send('skip')
  expect(bench.summary()).toMatchObject({
    Ability: 'Guts',
    text: expect.stringMatching(/^Pip.*\nFlareon, Fire/),
  })
})

test('Nincada leaves a Shedinja', () => {
  const bench = new StandardBench({
    party: [{ species: 'Nincada', level: 19 }],
    items: { 'rare-candy': 1, 'poke-ball': 1 },
  })
  bench.send(offered(bench)[0].id)
  expect(bench.game.view().trainer.party).toMatchObject([
    { name: 'Ninjask' },
    { name: 'Shedinja', level: 20, max: 1 },
  ])
})

test('friendship grows with steps, and the summary and the Pokédex say how it evolves', () => {
  const bench = new StandardBench({
    party: [{ species: 'Meowth-Alola' }, { species: 'Onix' }],
  }).pace(64)
  expect(bench.summary()).toMatchObject({
    Friendship: '72',
    text: expect.stringContaining(
      'Evolves into Persian-Alola on gaining a level as a close friend.',
    ),
  })
  expect(bench.summary(1).text).toContain(
    'Evolves into Steelix with a Linking Cord while it holds a Metal Coat.',
  )
  expect(bench.send('pokedex', 'entry-52').game.prompt().text).toMatch(
    /Evolves into Persian at level 28\..* Meowth-Galar evolves into Perrserker at level 28\./,
  )
})
