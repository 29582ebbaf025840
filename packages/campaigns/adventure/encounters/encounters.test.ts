import { movesOf } from '@tallgrass/battle/dex'
import { type JsonObject, store } from '@tallgrass/engine'
import { badgesOf, ppOf, teamOf } from '@tallgrass/gameplay'
import { giveItem, Inventory, trainerOf } from '@tallgrass/pokemon'
import type { EncounterTest } from 'tallgrass/testing'
import { describe, expect, it } from 'vitest'
import {
  type BenchOptions,
  bench,
  fightOn,
  send,
  setHp,
} from '../../../gameplay/src/fixtures/test-bench.ts'

const FOE = {
  name: 'Ned',
  intro: 'Hello.',
  defeat: 'Oh.',
  team: [{ species: 'Caterpie', level: 8 }],
}
const LEADER = { ...FOE, badge: 0, badgeName: 'Test Badge', strategy: 'normal' }
const STRONG = { party: { Charizard: 50 } }

function facing(type: string, properties: JsonObject = {}, options?: BenchOptions): EncounterTest {
  return bench({ objects: [{ type, x: 3, y: 4, properties }], ...options })
}

describe('a trainer', () => {
  const objects = [
    { type: 'trainer', x: 3, y: 1, properties: { ...FOE, facing: 'south', sight: 3 } },
  ]

  it('walks up on sight, pays once beaten, goes back and challenges no more', () => {
    const test = bench({ objects, ...STRONG })
    const events = test.answer('east')
    expect(events).toContainEqual(expect.objectContaining({ type: 'emoted', emote: 'alert' }))
    expect(test.choices).not.toContain('run')
    expect(test.choices).not.toContain('ball')
    fightOn(test)
    send(test, 'east', 'west')
    expect(test.game.prompt().kind).toBe('map')
    expect(test.game.view().trainer.money).toBe(500 + 8 * 15)
    expect(test.game.view().area?.things).toContainEqual(
      expect.objectContaining({ label: 'Ned', y: 1 }),
    )
  })

  it('does not see through a bush', () => {
    const terrain = Array.from({ length: 9 }, (_, y) => (y === 2 ? '%' : '.').repeat(20))
    const test = bench({ objects, terrain })
    test.answer('east')
    expect(test.game.prompt().kind).toBe('map')
  })

  it('names what a map has left out, before play begins', () => {
    expect(() => facing('trainer', { name: 'Ned' })).toThrow('lacks the property "team"')
  })
})

describe('a gym', () => {
  it('gives the badge that moves a guard', () => {
    const gate = { name: 'Officer', badges: 1, refusal: 'No.', welcome: 'Yes.' }
    const objects = [
      { type: 'gym', x: 3, y: 4, properties: LEADER },
      { type: 'guard', x: 1, y: 4, properties: gate },
    ]
    const test = bench({ objects, ...STRONG })
    send(test, 'west', 'west', 'east', 'battle')
    expect(test.game.view().battle?.music).toBe('gym')
    fightOn(test)
    send(test, 'west', 'west')
    expect(test.lines.filter((line) => /^(No|Yes)\.$/.test(line))).toEqual(['No.', 'No.', 'Yes.'])
    expect(test.game.view().trainer.x).toBe(1)
  })

  it('under Arena rules fights fresh copies, while the party keeps its HP and PP and learns', () => {
    const test = facing('gym', { ...LEADER, rules: 'arena' }, STRONG)
    test.game.edit((world) => setHp(world, teamOf(world)[0], 7))
    send(test, 'east', 'battle')
    expect(test.game.view().battle?.sides[0].active).toMatchObject({ hp: 534, max: 534 })
    test.reload()
    fightOn(test)
    expect(test.game.view().trainer.party).toMatchObject([{ hp: 7, level: 50 }])
    expect(test.game.view().trainer.party[0].growth).toBeGreaterThan(0)
    test.game.edit((world) => {
      const [lead] = teamOf(world)
      expect(ppOf(world, lead, 0)).toBe(movesOf(world, lead)[0].pp)
      expect(badgesOf(world)).toBe(1)
    })
  })

  it('under Arena rules costs nothing to give up', () => {
    const test = facing('gym', { ...LEADER, rules: 'arena' })
    send(test, 'east', 'battle', 'run')
    expect(test.game.view().trainer.money).toBe(500)
    expect(test.game.edit(badgesOf)).toBe(0)
  })
})

describe('the champion', () => {
  it('is beaten once, and play goes on', () => {
    const test = facing('champion', FOE, STRONG)
    send(test, 'east', 'battle')
    fightOn(test)
    test.answer('east')
    expect(test.events.filter(({ type }) => type === 'won')).toHaveLength(1)
    expect(test.game.prompt().kind).toBe('map')
  })
})

describe('a town', () => {
  it('has a shop that sells within your means and buys nuggets', () => {
    const test = facing('shop', { stock: ['great-ball'] })
    test.game.edit((world) => giveItem(world, trainerOf(world), 'nugget'))
    send(test, 'east', 'great-ball')
    expect(test.game.send('great-ball')).toMatchObject({ ok: false, reason: 'You have only $200.' })
    send(test, 'sell', 'sell-nugget', 'buy', 'exit')
    expect(test.game.view().trainer.money).toBe(2200)
  })

  it('has a hospital that gives balls only to those with neither balls nor money', () => {
    const test = facing('hospital')
    test.game.edit((world) => {
      store(world, Inventory).money[trainerOf(world)] = 0
      store(world, Inventory).items[trainerOf(world)] = {}
    })
    send(test, 'east', 'east')
    expect(test.game.view().trainer.items).toMatchObject([{ id: 'poke-ball', count: 3 }])
  })

  it('has villagers who give a gift once', () => {
    const gift = { item: 'ether', count: 2 }
    const test = facing('villager', { name: 'Jo', lines: ['Here.'], gift })
    send(test, 'east', 'east')
    expect(test.game.view().trainer.items.at(-1)).toMatchObject({ id: 'ether', count: 2 })
  })
})
