import { SPECIES } from '@tallgrass/dex'
import { loadGame } from 'tallgrass'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import type { ExactPokemon } from '../creatures/exact-pokemon.ts'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { bench, send } from '../fixtures/test-bench.ts'

const objects = [{ type: 'hospital', x: 3, y: 4 }]
const SIX = SPECIES.slice(0, 6).map(({ name }) => ({ species: name, level: 5 }))

function shown({ game }: EncounterTest, menu = 'boxed'): string[] {
  return game
    .prompt()
    .choices.filter(({ means }) => means?.type === 'open' && means.menu === menu)
    .map(({ pokemon, label }) => pokemon?.name ?? label)
}

function pick(test: EncounterTest, name: string): void {
  test.answer(test.game.prompt().choices.find(({ pokemon }) => pokemon?.name === name)?.id ?? name)
}

function boxOf(stored: readonly ExactPokemon[]): StandardBench {
  const test = new StandardBench({ party: [...SIX, ...stored], field: { objects } })
  return test.send('east', 'box', 'browse')
}

describe('browsing the box', () => {
  it('searches, filters and sorts, and gives no egg away', () => {
    const test = boxOf([
      { species: 'Vulpix', level: 30, nickname: 'ほのお' },
      { species: 'Vulpix-Alola', level: 9 },
      { species: 'Charmander', level: 1, egg: true },
      { species: 'Abra', level: 12 },
    ])
    const search = (text: string): string[] => {
      test.answer({ text })
      return shown(test)
    }
    expect(shown(test)).toEqual(['Abra', 'Egg', 'Vulpix', 'ほのお'])
    expect(search('VULP')).toEqual(['Vulpix', 'ほのお'])
    expect(search('のお')).toEqual(['ほのお'])
    expect(search('fire')).toEqual(['ほのお'])
    expect(search('#63')).toEqual(['Abra'])
    expect([search('char'), search('#4'), search('!!')]).toEqual([[], [], []])
    search('')
    expect(shown(test.send('orders', 'order-1'))).toEqual(['Vulpix', 'ほのお', 'Abra', 'Egg'])
    expect(shown(test.send('orders', 'order-2'))).toEqual(['Abra', 'Egg', 'Vulpix', 'ほのお'])
    expect(shown(test.send('orders', 'order-3'))).toEqual(['ほのお', 'Abra', 'Vulpix', 'Egg'])
    expect(test.send('types').choices).toEqual([
      'type-any',
      'type-fire',
      'type-ice',
      'type-psychic',
      'list',
    ])
    expect(shown(test.send('type-ice'))).toEqual(['Vulpix'])
  })

  it('reaches any of 1,000 by its page, with prompts that stay small', () => {
    const party = Object.fromEntries(SPECIES.slice(0, 1006).map(({ name }) => [name, 5]))
    const test = bench({ party, objects })
    send(test, 'east', 'box', 'browse', 'orders', 'order-1', 'pages')
    expect(test.game.prompt().choices[33]).toMatchObject({
      label: 'Page 34',
      hint: '#997 to #1006',
    })
    test.answer('page-20')
    expect(shown(test)).toEqual(SPECIES.slice(606, 636).map(({ name }) => name))
    expect(JSON.stringify(test.game.prompt()).length).toBeLessThan(9000)
    expect(loadGame(test.game.save()).prompt()).toEqual(test.game.prompt())
  })

  it('takes, swaps, leaves and releases, in Adventure too', () => {
    const party = Object.fromEntries(SPECIES.slice(0, 8).map(({ name }) => [name, 5]))
    const test = bench({ party, objects })
    send(test, 'east', 'box', 'browse')
    pick(test, 'Squirtle')
    expect(test.choices).toEqual(['swap', 'release', 'list'])
    send(test, 'swap', 'leave-1')
    expect([shown(test, 'member')[1], shown(test)]).toEqual(['Squirtle', ['Ivysaur', 'Wartortle']])
    pick(test, 'Bulbasaur')
    test.answer('deposit')
    pick(test, 'Wartortle')
    test.answer('take')
    expect(shown(test, 'member').at(-1)).toBe('Wartortle')
    pick(test, 'Ivysaur')
    send(test, 'release', 'keep', 'release', 'farewell')
    expect(shown(test)).toEqual(['Bulbasaur'])
  })

  it('keeps somebody in the party who can fight', () => {
    const party = [SIX[0], { ...SIX[1], egg: true as const }]
    const test = new StandardBench({ party, field: { objects } }).send('east', 'box', 'browse')
    pick(test, 'Bulbasaur')
    expect(test.whyNot('deposit')).toMatch(/nobody left/)
  })
})

it('browsing the Pokédex lists the unseen without naming them, and keeps its page', () => {
  const test = bench({ party: { Pidgeotto: 20, Vulpix: 5 } })
  send(test, 'pokedex', 'browse', 'next', 'entry-37')
  expect(test.game.prompt().dexEntry?.details?.baseStats.spe).toBe(65)
  expect(shown(test, 'pokedex-entry')).toEqual(['#37 Vulpix', '#38 ???'])
  test.answer('list')
  expect(shown(test, 'pokedex-entry').slice(5, 8)).toEqual(['#36 ???', '#37 Vulpix', '#38 ???'])
  expect(JSON.stringify(test.game.prompt())).not.toContain('Ninetales')
  send(test, 'types', 'type-fire')
  expect(shown(test, 'pokedex-entry')).toEqual(['#37 Vulpix'])
})
