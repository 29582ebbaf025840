import { decide, SWITCH } from '@tallgrass/battle'
import { arena, mainline } from '@tallgrass/battle/dex'
import { testFight } from '@tallgrass/battle/testing'
import { expect, it, vi } from 'vitest'
import { winChances } from '../hint/win-chances.ts'
import { keyOfState, readPosition } from '../search/battle-state.ts'
import { bestAction, Search } from '../search/search.ts'
import { expertStrategy } from './expert.ts'

const BOTH_RULES = [mainline, arena]

function choice(...given: Parameters<typeof testFight>): number {
  const { fight } = testFight(...given)
  return expertStrategy.choose(fight, fight.near)
}

it.each(BOTH_RULES)('switches out of a hopeless match-up under $name', (rules) => {
  const team = 'Golem: Earthquake; Venusaur: Energy Ball'
  expect(choice(rules, team, 'Starmie: Surf; Arcanine: Flamethrower')).toBe(SWITCH + 1)
})

it.each(BOTH_RULES)('boosts against a foe that can hardly hurt it under $name', (rules) => {
  const foes = 'Shuckle: Tackle; Snorlax: Tackle; Chansey: Tackle'
  expect(choice(rules, 'Scizor: X-Scissor, Swords Dance', foes)).toBe(1)
})

it.each(BOTH_RULES)('heals when that decides the battle under $name', (rules) => {
  const { fight, a } = testFight(rules, 'Starmie: Tackle, Recover', 'Slowbro: Water Gun')
  fight.hp.hp[a] = Math.floor(fight.hp.max[a] / (rules === arena ? 1.1 : 10))
  expect(expertStrategy.choose(fight, fight.near)).toBe(1)
})

it.each(BOTH_RULES)('picks the replacement that wins under $name', (rules) => {
  const d = testFight(
    rules,
    'Charizard: Ember; Golem: Tackle; Venusaur: Energy Ball',
    'Starmie: Surf',
  )
  d.fight.hp.hp[d.a] = 1
  d.turn(0, 0)
  expect(expertStrategy.replace?.(d.fight, d.fight.near)).toBe(SWITCH + 2)
  const [golem, venusaur] = winChances(d.fight, d.fight.near)
  expect([golem.action, venusaur.action]).toEqual([SWITCH + 1, SWITCH + 2])
  expect(venusaur.chance).toBeGreaterThan(0.8)
})

it("sees neither the other side's choice nor the rolls to come", () => {
  const teams = ['Absol: Sucker Punch, Slash', 'Alakazam: Recover, Dazzling Gleam'] as const
  const seen = [0, 1].map((reply) => {
    const { fight } = testFight(mainline, ...teams, 10 + reply)
    decide(fight, fight.far, reply)
    const position = readPosition(fight, fight.near)
    return [keyOfState(position), bestAction(position), winChances(fight, fight.near)]
  })
  expect(seen[0]).toEqual(seen[1])
})

it('rates every legal choice, and leaves the battle and its dice alone', () => {
  const { fight } = testFight(
    mainline,
    'Pikachu: Thunderbolt, Growl; Metapod: Harden',
    'Gyarados: Waterfall',
  )
  fight.hp.hp[fight.side.active[fight.near]] = 1
  fight.hp.hp[fight.side.active[fight.far]] = 1
  // A store is made when it is first read, so one that holds nothing is the same as none.
  const isInUse = ({ columns }) => Object.values(columns).some((column) => column.some(Boolean))
  const state = () =>
    fight.world.tables
      .filter((table) => table && isInUse(table))
      .map(({ component, columns }) => [component.name, structuredClone(columns)])
  const before = [state(), fight.dice.state, fight.world.events?.length]
  const chances = winChances(fight, fight.near)
  expertStrategy.choose(fight, fight.far)
  expect([state(), fight.dice.state, fight.world.events?.length]).toEqual(before)
  expect(chances.map(({ action }) => action)).toEqual([0, 1, SWITCH + 1])
  expect(chances[0].chance).toBeGreaterThan(chances[1].chance + 0.5)
})

it('searches once when a hint asks for its choice before the turn does', () => {
  const { fight } = testFight(mainline, 'Pelipper: Surf', 'Raichu: Growl, Thunderbolt')
  const rounds = vi.spyOn(Search.prototype, 'playRound')
  winChances(fight, fight.near, expertStrategy)
  expect(rounds).toHaveBeenCalled()
  rounds.mockClear()
  expect(expertStrategy.choose(fight, fight.far)).toBe(1)
  expect(rounds).not.toHaveBeenCalled()
})
