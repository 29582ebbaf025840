import { advance, decide, decideInSecret, PASS, SWITCH } from '@tallgrass/battle'
import { arena, mainline } from '@tallgrass/battle/dex'
import { testFight } from '@tallgrass/battle/testing'
import { expect, it } from 'vitest'
import { findStrategy } from '../strategies/registry.ts'
import { winChances } from './win-chances.ts'

const best = (chances) => Math.max(...chances.map(({ chance }) => chance))

it.each([mainline, arena])('plays the foe by its own strategy under $name', (rules) => {
  const teams = ['Charizard: Dragon Claw', 'Blastoise: Surf, Mud-Slap']
  const { fight } = testFight(rules, ...teams)
  const wins = Array.from({ length: 200 }, (_, seed) => {
    const played = testFight(rules, ...teams, seed).fight
    while (advance(played, undefined, findStrategy('easy'), 200)) decide(played, played.near, 0)
    return played.loser === played.far
  }).filter(Boolean)
  const against = (name) => best(winChances(fight, fight.near, findStrategy(name)))
  expect(wins.length).toBeGreaterThan(150)
  expect(against('easy')).toBeCloseTo(wins.length / 200, 1)
  expect(against('normal')).toBeLessThan(0.15)
  expect(against('expert')).toBeLessThan(0.15)
})

it('knows where a strategy is in its routine, and which turn it is', () => {
  const { fight, a, b, turn } = testFight(mainline, 'Snorlax: Tackle', 'Jolteon: Tackle, Work Up')
  fight.hp.hp[a] = fight.hp.hp[b] = 1
  const aggressive = findStrategy('aggressive')
  expect(best(winChances(fight, fight.near, aggressive))).toBe(1)
  aggressive.choose(fight, fight.far)
  expect(best(winChances(fight, fight.near, aggressive))).toBe(0)

  const dawdler = { id: 'dawdler', choose: (fight) => (fight.turn === 0 ? 1 : 0) }
  expect(best(winChances(fight, fight.near, dawdler))).toBe(1)
  turn(PASS, PASS)
  expect(best(winChances(fight, fight.near, dawdler))).toBe(0)
})

it('asks a slow strategy once, and allows for its answer', () => {
  const { fight, a, b } = testFight(mainline, 'Snorlax: Tackle', 'Jolteon: Tackle, Agility')
  fight.hp.hp[a] = fight.hp.hp[b] = 1
  let asked = 0
  const ponderer = { id: 'ponderer', slow: true, choose: () => Math.min(++asked, 1) }
  expect([best(winChances(fight, fight.near, ponderer)), asked]).toEqual([1, 1])
})

it('takes a strategy that cannot play on a copy for a person', () => {
  const { fight } = testFight(mainline, 'Pikachu: Thunderbolt', 'Gyarados: Waterfall')
  const homely = {
    id: 'homely',
    choose({ world }) {
      if (world !== fight.world) throw new Error('This is not my game.')
      return 0
    },
  }
  expect(winChances(fight, fight.near, homely)).toEqual(winChances(fight, fight.near))
})

it('tells the second player nothing of what the first has chosen', () => {
  const teams = [
    'Absol: Sucker Punch, Slash; Golem: Tackle; Mew: Surf',
    'Alakazam: Recover, Dazzling Gleam; Onix: Tackle; Abra: Tackle',
  ]
  const hintsAfter = (choice, bothFainted) => {
    const { fight, a, b } = testFight(mainline, ...teams)
    if (bothFainted) {
      fight.hp.hp[a] = fight.hp.hp[b] = 0
      fight.side.active[fight.near] = fight.side.active[fight.far] = 0
    }
    decideInSecret(fight, fight.near, choice)
    return winChances(fight, fight.far)
  }
  expect(hintsAfter(0, false)).toEqual(hintsAfter(SWITCH + 1, false))
  expect(hintsAfter(SWITCH + 1, true)).toEqual(hintsAfter(SWITCH + 2, true))
})

it('gives two players chances that add up to about 100%', () => {
  const { fight } = testFight(
    mainline,
    'Snorlax: Body Slam; Starmie: Surf',
    'Machamp: Karate Chop; Arcanine: Ember',
  )
  const total = best(winChances(fight, fight.near)) + best(winChances(fight, fight.far))
  expect(Math.abs(total - 1)).toBeLessThan(0.15)
})
