import { advance, STRUGGLE } from '@tallgrass/battle'
import { arena, mainline, speciesSet } from '@tallgrass/battle/dex'
import { frequency, testFight } from '@tallgrass/battle/testing'
import { MOVE_SLOTS } from '@tallgrass/pokemon'
import { expect, it } from 'vitest'
import { checkStrategy, findStrategy, strategyProblem } from './registry.ts'

function choices(name: string, moves: string, count = 1, rules = mainline): number[] {
  const { fight } = testFight(rules, `Mew: ${moves}`, 'Charizard')
  return Array.from({ length: count }, () => findStrategy(name).choose(fight, fight.near))
}

it.each([mainline, arena])('normal and easy weigh this defender under $name', (rules) => {
  const moves = 'Growl, Energy Ball, Water Gun, Tackle'
  expect(choices('normal', moves, 1, rules)).toEqual([2])
  expect(choices('easy', moves, 1, rules)).toEqual([1])
})

it('random uses every move', () => {
  expect(new Set(choices('random', 'Growl, Tackle, Ember', 50))).toEqual(new Set([0, 1, 2]))
})

it('random keeps even odds among the moves that have PP, and struggles without one', () => {
  const { fight, a } = testFight(mainline, 'Mew: Growl, Tackle, Ember, Surf', 'Charizard')
  const choose = (): number => findStrategy('random').choose(fight, fight.near)
  fight.moves.pp[a * MOVE_SLOTS + 1] = 0
  const shares = [0, 1, 2, 3].map((slot) => frequency(6000, () => choose() === slot))
  expect(shares[1]).toBe(0)
  for (const slot of [0, 2, 3]) expect(Math.abs(shares[slot] - 1 / 3)).toBeLessThan(0.025)
  fight.moves.pp.fill(0)
  expect(choose()).toBe(STRUGGLE)
})

it('plays an awkward attack only for want of another', () => {
  expect(choices('normal', 'Explosion, Tackle')).toEqual([1])
  expect(choices('normal', 'Growl, Explosion')).toEqual([1])
})

it('aggressive boosts once', () => {
  expect(choices('aggressive', 'Tackle, Swords Dance', 3)).toEqual([1, 0, 0])
})

it('defensive guards if it can, then heals and attacks in turn', () => {
  expect(choices('defensive', 'Tackle, Recover, Harden', 5)).toEqual([2, 1, 0, 1, 0])
  expect(choices('defensive', 'Tackle, Recover', 4)).toEqual([1, 0, 1, 0])
})

it('names the missing capability, or the strategies that exist', () => {
  const team = [speciesSet(mainline, 'Bulbasaur', 26)]
  expect(strategyProblem(findStrategy('aggressive'), team)).toBeUndefined()
  expect(() => checkStrategy(findStrategy('defensive'), team)).toThrow(/no heal move.*random, easy/)
  expect(() => findStrategy('clever')).toThrow('Use one of random, easy, normal')
})

it('two machines draw after 300 turns', () => {
  const { fight } = testFight(arena, 'Mew: Harden, Tackle', 'Mew: Harden, Tackle')
  const stall = { id: 'stall', choose: () => 0 }
  advance(fight, stall, stall)
  expect([fight.turn, fight.loser]).toEqual([300, 0])
})
