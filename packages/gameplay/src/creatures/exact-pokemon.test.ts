import { FORMS } from '@tallgrass/dex/standard'
import { despawn } from '@tallgrass/engine'
import { viewPokemon } from '@tallgrass/pokemon'
import { defineMove, mainline } from 'tallgrass/battle'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { defineJourney } from '../journey/define-journey.ts'
import { pokemonIn, teamIn } from '../properties/property.ts'
import { spawnExact, spawnWild } from './creature-rules.ts'
import { readTeam } from './read-team.ts'
import { knownMoves } from './spawn-species.ts'

const kiss = defineMove({
  name: 'Ember Kiss',
  type: 'Fire',
  category: 'special',
  pp: 15,
  power: 60,
})
const standard = new StandardBench({ plugins: kiss })
const plain = new StandardBench({ journey: defineJourney({ rules: mainline }) })
const faults = (schema, value) =>
  v.safeParse(schema, value).issues?.map(({ message }) => message) ?? []

test('a team is read from text in each of its spellings', () => {
  expect(readTeam('Pidgey 5, Mr. Mime L6 @ Oran Berry;Porygon2 Lv. 7\n Lapras  lv8 \n')).toEqual([
    { species: 'Pidgey', level: 5 },
    { species: 'Mr. Mime', level: 6, item: 'Oran Berry' },
    { species: 'Porygon2', level: 7 },
    { species: 'Lapras', level: 8 },
  ])
  expect(() => readTeam('Pidgey')).toThrow('"Pidgey" needs a level')
})

test('every unknown name of a team is reported, with the nearest', () => {
  const team = [
    'Pigey 5 @ Oran Bery, Rotom-Wsh',
    {
      species: 'Eevee',
      level: 500,
      moves: ['Ember Kis'],
      ability: 'Run Awy',
      nature: 'Jolyl',
      shinny: true,
      ivs: { atk: 40 },
    },
  ]
  const found = faults(teamIn(standard.content), team).join('\n')
  for (const name of [
    'Pidgey',
    'Oran Berry',
    'Rotom-Wash',
    'Ember Kiss',
    'Run Away',
    'Jolly',
    'shiny',
  ]) {
    expect(found).toContain(`Did you mean ${name}?`)
  }
  expect(found).toMatch(/500/)
  expect(found).toMatch(/atk IV cannot be 40/)
  expect(found).toContain('"Rotom-Wsh" needs a level')
})

test.each([
  [''],
  [[]],
  [7],
  [null],
  [[null]],
  [[{ level: 3 }]],
  [[{ species: 'Eevee', level: 3, moves: 'Tackle' }]],
  [[{ species: 'Eevee', level: 3, egg: true }]],
])('%j is no team', (value) => expect(faults(teamIn(standard.content), value)).toHaveLength(1))

test('one Pokémon needs no level, and is not two', () => {
  expect(v.parse(pokemonIn(standard.content), 'Eevee @ oran-berry')).toEqual({
    species: 'Eevee',
    item: 'oran-berry',
  })
  expect(faults(pokemonIn(standard.content), 'Eevee 5, Eevee 6')).toEqual([
    'it must be one Pokémon',
  ])
})

test('Mainline says which fields it lacks, and makes what it has', () => {
  expect(faults(teamIn(plain.content), 'Pidgey 5 @ Oran Berry')).toEqual([
    'The Mainline rules have no "item". That needs the Standard rules.',
  ])
  plain.look((world) => {
    const pokemon = spawnExact(world, {
      species: 'eevee',
      level: 9,
      moves: ['Surf'],
      nickname: 'Pip',
    })
    expect(viewPokemon(world, pokemon)).toMatchObject({ name: 'Pip', species: 133, level: 9 })
    expect(knownMoves(world, pokemon).map(({ name }) => name)).toEqual(['Surf'])
    expect(() => spawnWild(world, { ability: 'Static' })).toThrow('have no "ability"')
  })
})

test('spawnWild takes what an exact Pokémon has', () => {
  standard.look((world) => {
    const pokemon = spawnWild(world, {
      species: 'Meowth-Galar',
      level: 12,
      moves: ['Ember Kiss'],
      gender: 'F',
    })
    expect(viewPokemon(world, pokemon)).toMatchObject({
      form: 'Meowth-Galar',
      level: 12,
      gender: 'F',
    })
    expect(knownMoves(world, pokemon)).toMatchObject([{ name: 'Ember Kiss', pp: 15 }])
  })
})

test('every form has a move at the lowest level and at the highest', () => {
  standard.look((world) => {
    for (const { name } of FORMS) {
      for (const level of [1, 100]) {
        const pokemon = spawnExact(world, { species: name, level })
        expect(knownMoves(world, pokemon).length, name).toBeGreaterThan(0)
        despawn(world, pokemon)
      }
    }
  })
})
