import { store } from '@tallgrass/engine'
import { Travels } from '@tallgrass/overworld'
import { spreadOf } from '@tallgrass/standard/game'
import { expect, test } from 'vitest'
import { spawnExact } from '../../creatures/creature-rules.ts'
import { StandardBench } from '../../fixtures/standard-bench.ts'
import { canBreed } from '../../growth/breeding.ts'
import { Egg } from './eggs.ts'

const bench = new StandardBench()

test.each([
  ['Pikachu M', 'Eevee F', true],
  ['Pikachu F', 'Eevee F', false],
  ['Pikachu M', 'Magikarp F', false],
  ['Magnemite', 'Ditto', true],
  ['Ditto', 'Ditto', false],
  ['Mewtwo', 'Ditto', false],
])('whether %s and %s can breed is %s', (one, other, can) => {
  const spawn = (world, [species, gender]) => spawnExact(world, { species, gender })
  expect(
    bench.look((world) =>
      canBreed(world, spawn(world, one.split(' ')), spawn(world, other.split(' '))),
    ),
  ).toBe(can)
})

test('a pair at the nursery leaves an egg, which takes after them and hatches by steps', () => {
  const ivs = { hp: 31, atk: 31, def: 31, spa: 31, spd: 31, spe: 31 }
  const party = [
    { species: 'Pidgey' },
    { species: 'Ninetales-Alola', gender: 'F', ivs, nature: 'Timid', item: 'Everstone' },
    { species: 'Eevee', gender: 'M', ivs, item: 'Destiny Knot' },
  ]
  const objects = [
    { type: 'nursery', x: 3, y: 4 },
    { type: 'hospital', x: 1, y: 4 },
  ]
  const game = new StandardBench({
    party,
    items: { 'rare-candy': 1, revive: 1 },
    field: { objects },
  })
  const second = () => game.game.view().trainer.party[1]
  game.send('east', 'board', 'board-1', 'board', 'board-1', 'leave', 'east', 'leave')
  expect(second()).toBeUndefined()
  game.look((world) => {
    store(world, Travels).steps[world.session] += 200
  })
  game.send(
    'east',
    'leave',
    'west',
    'leave',
    'party',
    'member-1',
    'lead',
    'member-0',
    'down',
    'back',
    'bag',
  )
  expect(game.whyNot('revive')).toBe('Nobody needs it now.')
  expect(game.send('rare-candy').whyNot('give-1')).toBe('It is an egg.')
  game.send('list', 'back').pace(10).reload()
  expect(second()).toMatchObject({ name: 'Egg', egg: true, hp: 0, elements: [] })
  expect(game.summary(1)['Steps to go']).toBe('About 390')

  game.look((world, [, egg]) => {
    store(world, Egg).steps[egg] = 2
  })
  expect(game.pace(2).events.filter(({ type }) => type === 'hatched')).toHaveLength(1)
  expect(second()).toMatchObject({
    name: 'Vulpix',
    form: 'Vulpix-Alola',
    level: 1,
    hp: second().max,
    elements: ['Ice'],
  })
  expect(game.summary(1).Nature).toContain('Timid')
  expect(
    game.look((world, [, young]) => spreadOf(world, young, 'ivs').filter((iv) => iv === 31).length),
  ).toBeGreaterThanOrEqual(5)
})
