import { defineHeldItem, defineMove } from 'tallgrass/battle'
import { expect, test } from 'vitest'
import { StandardBench } from '../../fixtures/standard-bench.ts'
import { setHp } from '../../fixtures/test-bench.ts'

test('an item is given in the bag, swapped and taken in the party menu', () => {
  const bench = new StandardBench({ items: { leftovers: 1, 'kings-rock': 1 } })
  bench.find('leftovers').send('leftovers', 'give-0', 'back')
  expect([bench.summary().Item, bench.count('leftovers')]).toEqual(['Leftovers', 0])
  bench.send('party', 'member-0', 'hold').reload()
  bench.send('kings-rock')
  expect([bench.count('leftovers'), bench.count('kings-rock')]).toEqual([1, 0])
  bench.send('unhold', 'list', 'back')
  expect([bench.summary().Item, bench.count('kings-rock')]).toEqual(['None', 1])
})

test('a berry is eaten from the bag, or held', () => {
  const bench = new StandardBench({
    party: [{ species: 'Chansey', level: 50, ivs: { hp: 20 } }],
    items: { 'sitrus-berry': 2, 'oran-berry': 1 },
  })
  bench.look((world, [pokemon]) => setHp(world, pokemon, 1))
  bench.send(
    'bag',
    'sitrus-berry',
    'use',
    'give-0',
    'oran-berry',
    'use',
    'give-0',
    'sitrus-berry',
    'hold',
    'give-0',
    'back',
  )
  expect(bench.game.view().trainer.party[0]).toMatchObject({ hp: 1 + 80 + 10, max: 320 })
  expect(bench.summary().Item).toBe('Sitrus Berry')
})

test("an author's held item is sold and held, and their move has a TM", () => {
  const plugins = [
    defineHeldItem({ name: 'Warm Scarf', description: 'Keeps out the cold.' }),
    defineHeldItem({ name: 'お守り' }),
    defineMove({ name: 'Static Kiss', type: 'Electric', category: 'special', pp: 15, power: 60 }),
  ]
  const shop = { type: 'shop', x: 3, y: 4, properties: { stock: ['warm-scarf', 'tm-static-kiss'] } }
  const bench = new StandardBench({
    plugins,
    party: [{ species: 'Pikachu', moves: ['Growl'] }],
    field: { objects: [shop] },
  })
  bench.send('east', 'warm-scarf', 'tm-static-kiss')
  expect(bench.whyNot('tm-static-kiss')).toBe('One is all that you need.')
  bench.send('exit', 'bag', 'warm-scarf', 'give-0', 'tm-static-kiss', 'give-0', 'back').reload()
  expect(bench.summary()).toMatchObject({
    Item: 'Warm Scarf',
    'Static Kiss': expect.stringContaining('PP 15/15'),
  })
})

test('a TM teaches those that learn its move, again and again', () => {
  const party = [
    { species: 'Raichu', level: 40, moves: ['Growl', 'Charm', 'Spark', 'Slam'] },
    { species: 'Geodude' },
    { species: 'Geodude-Alola', moves: ['Tackle'] },
  ]
  const bench = new StandardBench({ party, items: { 'tm-thunderbolt': 1 } }).send(
    'bag',
    'tm-thunderbolt',
  )
  expect(bench.whyNot('give-1')).toBe('It cannot learn that move.')
  bench.send('give-0', 'forget-1', 'tm-thunderbolt')
  expect(bench.whyNot('give-0')).toBe('It knows that move already.')
  bench.send('give-2')
  expect(bench.lines).toEqual([
    'Raichu forgot Charm and learned Thunderbolt!',
    'Geodude learned Thunderbolt!',
  ])
})

test('the move reminder teaches what a Pokémon could have had by its level', () => {
  const field = { objects: [{ type: 'move-reminder', x: 3, y: 4 }] }
  const bench = new StandardBench({
    field,
    party: [{ species: 'Charmander', level: 5, moves: ['Scratch'] }],
  })
  const { choices } = bench.send('east', 'pupil-0').game.prompt()
  expect(choices.map(({ label }) => label)).toEqual(['Ember', 'Growl', 'Back'])
  expect(bench.send(choices[0].id).lines).toContain('Charmander learned Ember!')
})

test('the box lets a Pokémon go, and keeps its item; it never leaves only an egg in the party', () => {
  const party = [
    { species: 'Pidgey', item: 'Leftovers' },
    { species: 'Eevee' },
    { species: 'Togepi', egg: true },
  ]
  const bench = new StandardBench({ party, field: { objects: [{ type: 'hospital', x: 3, y: 4 }] } })
  bench.send('east', 'box', 'deposit', 'leave-0', 'deposit')
  expect(bench.choices).toEqual(['leave-1', 'list'])
  bench.send('list', 'release', 'free-0', 'farewell')
  expect([bench.game.prompt().text, bench.count('leftovers')]).toEqual(['The box is empty.', 1])
})
