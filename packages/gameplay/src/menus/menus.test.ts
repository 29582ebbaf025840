import { Ailment, ailmentName } from '@tallgrass/battle/dex'
import { SPECIES } from '@tallgrass/dex'
import { store } from '@tallgrass/engine'
import { giveItem, trainerOf } from '@tallgrass/pokemon'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { givePokemon, spawnExact } from '../creatures/creature-rules.ts'
import { bench, send, setHp } from '../fixtures/test-bench.ts'
import { teamOf } from '../journey/journey.ts'

const HOSPITAL = [{ type: 'hospital', x: 3, y: 4 }]
const FOURTEEN = Object.fromEntries(SPECIES.slice(0, 14).map(({ name }) => [name, 5]))

function names(test: EncounterTest): string[] {
  return test.game.view().trainer.party.map(({ name }) => name)
}

describe('the party menu', () => {
  it('says in a summary when a Pokémon can only Struggle', () => {
    const summaryOf = (party) => {
      const test = bench({ party })
      send(test, 'party', 'member-0')
      return test.game.prompt().text
    }
    expect(summaryOf({ Magikarp: 10 })).toContain('only Struggle. It learns Tackle at level 15.')
    expect(summaryOf({ Magikarp: 15 })).not.toContain('Struggle')
  })

  it('shows a summary, reorders, and names or un-names', () => {
    const test = bench({ party: { Pidgey: 5, Rattata: 7, Ekans: 5 } })
    send(test, 'party', 'member-1')
    expect(test.game.prompt().text).toContain('Rattata, Normal\nLevel 7')
    expect(test.game.prompt().facts).toEqual(
      expect.arrayContaining([
        { label: 'Speed', value: '18' },
        { label: 'Tackle', value: 'physical, power 40, PP 35/35', element: 'Normal' },
      ]),
    )
    send(test, 'down', 'member-1', 'lead', 'member-0', 'nickname')
    expect(test.game.send({ text: 'x'.repeat(25) }).ok).toBe(false)
    test.answer({ text: '<b>Snek' })
    expect(names(test)).toEqual(['<b>Snek', 'Pidgey', 'Rattata'])
    test.answer('nickname')
    test.answer({ text: '' })
    expect(names(test)[0]).toBe('Ekans')
  })
})

describe('the party screen', () => {
  const party = { Pidgey: 5, Rattata: 7, Ekans: 5, Zubat: 5 }

  it('swaps any two, either way round', () => {
    const test = bench({ party })
    send(test, 'party', 'reorder', 'lift-0', 'place-2')
    expect(names(test)).toEqual(['Ekans', 'Rattata', 'Pidgey', 'Zubat'])
    send(test, 'lift-3', 'place-1', 'lift-2', 'place-2', 'lift-0', 'reorder', 'list', 'back')
    expect(names(test)).toEqual(['Ekans', 'Zubat', 'Pidgey', 'Rattata'])
    expect(test.game.prompt().kind).toBe('map')
  })

  it('steps from summary to summary, round and round', () => {
    const test = bench({ party })
    send(test, 'party', 'member-0', 'previous')
    expect(test.game.prompt().sheet.speciesName).toBe('Zubat')
    send(test, 'next', 'next', 'nickname')
    expect(test.game.prompt().input.value).toBe('Rattata')
  })

  it('says what a status move does', () => {
    const test = bench()
    const rattata = { species: 'Rattata', level: 7, moves: ['Tail Whip', 'Quick Attack'] }
    test.game.edit((world) => givePokemon(world, spawnExact(world, rattata)))
    send(test, 'party', 'member-1')
    const { facts, sheet } = test.game.prompt()
    expect(facts.find(({ label }) => label === 'Tail Whip').value).toBe(
      "status, lowers the foe's Defense by 1, PP 30/30",
    )
    expect(sheet.moves.map(({ description }) => description)).toContain('Goes first.')
  })
})

describe('the bag', () => {
  it('offers an item only where it helps', () => {
    const test = bench({ party: { Pidgey: 20, Rattata: 20 } })
    const ailment = test.game.edit((world) => {
      const [first, second] = teamOf(world)
      for (const item of ['revive', 'full-heal', 'ether']) giveItem(world, trainerOf(world), item)
      setHp(world, second, 0)
      store(world, Ailment).kind[first] = 1
      return ailmentName(world, first)
    })
    expect(test.game.view().trainer.party[0].ailment).toBe(ailment)
    test.answer('bag')
    expect(test.choices).toEqual(['full-heal', 'revive', 'back'])
    test.answer('revive')
    expect(test.choices).toEqual(['give-1', 'list'])
    send(test, 'give-1', 'full-heal', 'give-0')
    const [cured, revived] = test.game.view().trainer.party
    expect(cured.ailment).toBeUndefined()
    expect(revived.hp).toBe(Math.ceil(revived.max / 2))
  })
})

describe('the box', () => {
  it('has pages, and swaps with a full party', () => {
    const test = bench({ party: FOURTEEN, objects: HOSPITAL })
    send(test, 'east', 'box', 'next')
    expect(test.choices).toEqual([
      'take-6',
      'take-7',
      'next',
      'previous',
      'deposit',
      'back',
      'browse',
    ])
    send(test, 'take-7', 'leave-0')
    expect(names(test)).toEqual(['Kakuna', ...Object.keys(FOURTEEN).slice(1, 6)])
  })

  it('never takes the last Pokémon', () => {
    const test = bench({ party: { Pidgey: 5, Rattata: 5 }, objects: HOSPITAL })
    send(test, 'east', 'box', 'deposit', 'leave-0')
    expect(test.choices).toEqual(['take-0', 'back', 'browse'])
  })
})

describe('the Pokédex', () => {
  it('searches what has been seen by name, number and type', () => {
    const test = bench({ party: FOURTEEN })
    const search = (text: string): (number | undefined)[] => {
      test.answer({ text })
      return test.game.prompt().choices.flatMap(({ species }) => species ?? [])
    }
    test.answer('pokedex')
    expect(test.game.prompt().text).toContain('Seen 14, caught 14, of 1025.')
    expect(search('CHAR')).toEqual([4, 5, 6])
    expect(search('#12')).toEqual([12])
    expect(search('water')).toEqual([7, 8, 9])
    expect(search('wat')).toEqual([7, 8, 9])
    expect(search('!!!')).toEqual([])
    expect(search('ピカチュウ')).toEqual([])
    expect(search('Mewtwo')).toEqual([])
    expect(search('')).toHaveLength(6)
    test.answer('entry-4')
    expect(test.game.prompt().text).toContain('Charmeleon at level 16')
  })

  it('counts a foe as seen, not caught', () => {
    const wild = { levels: [2, 2], species: [{ name: 'Slowpoke', weight: 1 }], count: 0 }
    const test = bench({ objects: [{ type: 'wild', x: 3, y: 4 }], properties: { wild } })
    send(test, 'east', 'run', 'pokedex')
    expect(test.game.prompt().text).toContain('Seen 2, caught 1')
  })
})
