import { speciesOf } from '@tallgrass/battle/dex'
import { add, despawn, select } from '@tallgrass/engine'
import { Encounter, place, type ThingView } from '@tallgrass/overworld'
import { viewPokemon } from '@tallgrass/pokemon'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { spawnWild } from '../creatures/creature-rules.ts'
import { spawnSpecies } from '../creatures/spawn-species.ts'
import { bench, fightOn, send } from '../fixtures/test-bench.ts'
import { GRACE, TEMPERS, wildPokemon } from './wild-pokemon.ts'

const TABLE = {
  levels: [3, 4],
  species: [{ name: 'Pidgey', weight: 1 }],
  count: 5,
  water: ['Marill'],
}

function withWild(...wanted: readonly { temper: number; x: number; y: number }[]): EncounterTest {
  const test = bench({ party: { Charizard: 50 } })
  test.game.edit((world) => {
    for (const { temper, ...cell } of wanted) {
      const pokemon = spawnSpecies(world, 'Rattata', 3)
      add(
        world,
        pokemon,
        Encounter.with({ type: wildPokemon.id }),
        wildPokemon.component.with({ temper }),
      )
      place(world, pokemon, cell)
    }
  })
  return test
}

function thingsOf(test: EncounterTest, type?: string): ThingView[] {
  return test.game.view().area?.things.filter((thing) => thing.type === type) ?? []
}

describe('a wild Pokémon', () => {
  it('gives chase if it is bold, and leaves the map when beaten', () => {
    const test = withWild({ temper: TEMPERS.bold, x: 6, y: 4 })
    send(test, 'east', 'east', 'east')
    expect(test.game.view().battle?.sides[1].active?.name).toBe('Rattata')
    expect(test.game.view().trainer.x).toBe(5)
    fightOn(test)
    expect(thingsOf(test, 'wild-pokemon').filter(({ label }) => label === 'Rattata')).toEqual([])
  })

  it('flees if it is shy', () => {
    const test = withWild({ temper: TEMPERS.shy, x: 6, y: 4 })
    send(test, 'east', 'east', 'east')
    const [{ x, y }] = thingsOf(test, 'wild-pokemon')
    expect(Math.abs(x - 5) + Math.abs(y - 4)).toBe(3)
  })

  it('leaves a few steps of grace after an escape', () => {
    const test = withWild(
      { temper: TEMPERS.calm, x: 3, y: 4 },
      { temper: TEMPERS.bold, x: 4, y: 7 },
    )
    send(test, 'east', 'run')
    expect(thingsOf(test, 'wild-pokemon')).toHaveLength(2)
    const events = send(
      test,
      ...Array.from({ length: GRACE }, (_, step) => (step % 2 ? 'east' : 'west')),
    )
    expect(events.filter(({ type }) => type === 'emoted' || type === 'met')).toEqual([])
  })
})

describe('an area', () => {
  it('restocks up to its count and no further', () => {
    const terrain = new Array(9).fill('......%.....""""""""').with(0, '............""""""""')
    const test = bench({ terrain, properties: { wild: TABLE } })
    const count = (): number =>
      test.game.edit((world) => select(world, wildPokemon.component).length)
    expect(count()).toBe(5)
    test.game.edit((world) => {
      for (const pokemon of select(world, wildPokemon.component)) despawn(world, pokemon)
    })
    for (let round = 0; round < 60; round++) send(test, 'east', 'west')
    expect(count()).toBe(5)
  })

  it('meets wishes from its table, and from the dex without one', () => {
    bench({ properties: { wild: TABLE } }).game.edit((world) => {
      expect(speciesOf(world, spawnWild(world, { element: 'Water' })).name).toBe('Marill')
      expect(speciesOf(world, spawnWild(world, { rarity: 'legendary' })).legendary).toBe(true)
    })
    for (const level of [1, 30, 100]) {
      bench({ party: { Pidgey: level } }).game.edit((world) => {
        const found = viewPokemon(world, spawnWild(world, { element: 'Ghost' }))
        expect(found.elements).toContain('Ghost')
        expect(Math.abs((found.level ?? 0) - level)).toBeLessThanOrEqual(3)
      })
    }
  })
})

describe('the follower', () => {
  it('walks behind, swaps places, and changes with the lead', () => {
    const test = bench({ party: { Pidgey: 5, Ekans: 5 } })
    send(test, 'east', 'east', 'east')
    expect(thingsOf(test)).toMatchObject([{ label: 'Pidgey', x: 4, solid: false }])
    send(test, 'west', 'party', 'member-1', 'lead', 'back')
    expect(thingsOf(test)).toMatchObject([{ label: 'Ekans', x: 5 }])
  })
})
