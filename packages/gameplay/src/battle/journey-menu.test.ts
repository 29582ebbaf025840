import { Ailment } from '@tallgrass/battle/dex'
import { store } from '@tallgrass/engine'
import { countOf, giveItem, maxHpOf, trainerOf } from '@tallgrass/pokemon'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import { journeyCatchOdds } from '../catching/journey-catch-odds.ts'
import { spawnSpecies } from '../creatures/spawn-species.ts'
import catchUnderground from '../fixtures/catch-underground.save.json'
import { type BenchOptions, bench, fightOn, resume, send, setHp } from '../fixtures/test-bench.ts'
import { teamOf } from '../journey/journey.ts'

function meetWild(name: string, level: number, options: BenchOptions = {}): EncounterTest {
  const wild = { levels: [level, level], species: [{ name, weight: 1 }], count: 0 }
  const test = bench({ objects: [{ type: 'wild', x: 3, y: 4 }], properties: { wild }, ...options })
  test.answer('east')
  return test
}

describe('the chance of a catch', () => {
  const chanceOf = (species: string, share: number, ball: string, ailment = 0): number =>
    bench().game.edit((world) => {
      const pokemon = spawnSpecies(world, species, 50)
      setHp(world, pokemon, Math.ceil(maxHpOf(world, pokemon) * share))
      store(world, Ailment).kind[pokemon] = ailment
      const { times, outOf } = journeyCatchOdds(world, pokemon, ball)
      return times / outOf
    })

  it('grows with missing HP, better balls and ailments, and falls with strength', () => {
    const plain = chanceOf('Pidgey', 1, 'poke-ball')
    expect(plain).toBe(0.25)
    expect(chanceOf('Pidgey', 0.5, 'poke-ball')).toBeCloseTo(0.625, 1)
    expect(chanceOf('Pidgey', 1, 'great-ball')).toBe(plain * 1.5)
    expect(chanceOf('Pidgey', 1, 'ultra-ball')).toBe(plain * 2.5)
    expect(chanceOf('Pidgey', 1, 'poke-ball', 1)).toBe(plain * 1.5)
    expect(chanceOf('Mewtwo', 1, 'poke-ball')).toBeCloseTo(0.056, 2)
    expect(chanceOf('Mewtwo', 1, 'master-ball')).toBe(1)
  })
})

describe('the battle menu', () => {
  it('shows the moves at once, then switch, bag, ball and run', () => {
    const ids = meetWild('Pidgey', 3)
      .game.prompt()
      .choices.map(({ id }) => id)
    expect(ids[0]).toBe('move-0')
    expect(ids.slice(-4)).toEqual(['switch', 'bag', 'ball', 'run'])
  })

  it('spends the turn on a ball that fails, on an item and on a failed escape', () => {
    const test = meetWild('Jolteon', 100, { party: { Shuckle: 100 }, seed: 1 })
    const turn = (): number | undefined => test.game.view().battle?.turn
    send(test, 'ball', 'back')
    expect(turn()).toBe(0)
    send(test, 'ball', 'poke-ball')
    expect(test.lines).toContain('Jolteon broke free!')
    expect(turn()).toBe(1)
    test.game.edit((world) => setHp(world, teamOf(world)[0], 150))
    send(test, 'bag', 'potion', 'give-0')
    expect(turn()).toBe(2)
    expect(test.game.edit((world) => countOf(world, trainerOf(world), 'potion'))).toBe(2)
    const escapes = [0, 1, 2, 3, 4, 5].map((seed) => {
      const slow = meetWild('Jolteon', 100, { party: { Shuckle: 100 }, seed })
      slow.answer('run')
      return slow.game.view().battle?.turn
    })
    expect(new Set(escapes)).toEqual(new Set([undefined, 1]))
  })

  it('keeps a ball that is aimed underground, and the turn, until the foe is back', () => {
    const test = resume(catchUnderground)
    test.answer('ball')
    expect(test.choices).toEqual(['back'])
    test.answer('back')
    const ball = test.game.prompt().choices.find(({ id }) => id === 'ball')
    expect(ball.disabled).toBe('Diglett is underground. No ball can reach it.')
    expect(test.game.view().battle.turn).toBe(2)
    send(test, 'move-0', 'ball', 'master-ball')
    expect(test.game.view().trainer.party).toMatchObject([{}, { name: 'Diglett' }])
  })

  it('sends a catch to the box when the party is full', () => {
    const party = { Pidgey: 5, Rattata: 5, Caterpie: 5, Weedle: 5, Spearow: 5, Ekans: 5 }
    const test = meetWild('Oddish', 2, { party })
    test.game.edit((world) => giveItem(world, trainerOf(world), 'master-ball'))
    send(test, 'ball', 'master-ball')
    expect(test.game.view().trainer.party).toHaveLength(6)
    expect(test.lines.join()).toContain('Oddish waits in the box')
  })
})

describe('a wipe-out', () => {
  it('returns to the start before any hospital, healed and a tenth poorer', () => {
    const test = meetWild('Machamp', 80)
    fightOn(test)
    const { trainer, over } = test.game.view()
    expect({ over, x: trainer.x, money: trainer.money }).toEqual({ over: false, x: 2, money: 450 })
    expect(trainer.party[0].hp).toBe(trainer.party[0].max)
    expect(test.game.prompt().kind).toBe('map')
  })

  it("returns to the last hospital, from another encounter type's battle too", () => {
    const wild = { levels: [80, 80], species: [{ name: 'Machamp', weight: 1 }], count: 0 }
    const objects = [
      { type: 'hospital', x: 3, y: 3 },
      { type: 'rival', x: 6, y: 4, properties: { facing: 'north' } },
    ]
    const test = bench({ objects, properties: { wild } })
    send(test, 'east', 'north', 'east', 'east', 'east', 'battle')
    fightOn(test)
    expect(test.game.view().trainer).toMatchObject({ x: 3, y: 4, money: 450 })
  })
})
