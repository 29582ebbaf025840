import { createWorld, spawn } from '@tallgrass/engine'
import { hpOf, joinParty, partyOf } from '@tallgrass/pokemon'
import { expect, test } from 'vitest'
import { classicRules } from '../classic/rules.ts'
import { CLASSIC_SPECIES, spawnClassic } from '../classic/species.ts'
import { PASS, SWITCH } from './actions.ts'
import { advance, decide, mustReplace, TURN_LIMIT } from './advance.ts'
import { createFight, harm } from './fight.ts'
import { randomStrategy } from './strategy.ts'
import { beginFight } from './turn.ts'

/** Every move takes 10 HP, unless `rules` says otherwise. */
function fightOf(nearHp, farHp, rules = {}) {
  const world = createWorld({ seed: 1 })
  const [near, far] = [nearHp, farHp].map((team) => {
    const side = spawn(world)
    for (const hp of team) joinParty(world, side, spawnClassic(world, CLASSIC_SPECIES[0], hp))
    return side
  })
  const act = (fight, _user, target) => harm(fight, target, 10)
  const fight = createFight(world, { ...classicRules, act, ...rules }, near, far)
  beginFight(fight)
  return fight
}

const playOut = (fight, lastTurn) => advance(fight, randomStrategy, randomStrategy, lastTurn)
const hpsOf = ({ world }, side) => partyOf(world, side).map((member) => hpOf(world, member))
const recoil = {
  act(fight, user, target) {
    harm(fight, user, harm(fight, target, 99))
  },
}

test('a Pokémon that faints first loses its move, and the next comes in', () => {
  const fight = fightOf([30], [10, 10])
  playOut(fight)
  expect([fight.loser, fight.turn, hpsOf(fight, fight.near)]).toEqual([fight.far, 2, [30]])
})

test('if both last Pokémon faint in one turn, the side that fell first loses', () => {
  const fight = fightOf([5], [5], recoil)
  playOut(fight)
  expect([fight.loser, hpsOf(fight, fight.near)]).toEqual([fight.far, [0]])
})

test('if both faint with reserves, both are replaced, and never by a fainted one', () => {
  const fight = fightOf([5, 0, 50], [5, 0, 1], recoil)
  playOut(fight)
  expect([fight.loser, hpsOf(fight, fight.near)]).toEqual([fight.far, [0, 0, 49]])
})

test('the end of the turn cannot fell the winner', () => {
  const fight = fightOf([1], [10], { endTurn: (each, fighter) => harm(each, fighter, 99) })
  playOut(fight)
  expect([fight.loser, hpsOf(fight, fight.near)]).toEqual([fight.far, [1]])
})

test('machines that cannot hurt each other draw', () => {
  const fight = fightOf([1], [1], { act() {} })
  playOut(fight)
  expect([fight.loser, fight.turn]).toEqual([0, TURN_LIMIT])
})

test('a switch or a pass costs the turn, and a replacement does not', () => {
  const fight = fightOf([30, 10], [50])
  const play = (action) => {
    decide(fight, fight.near, action)
    expect(advance(fight, undefined, randomStrategy)).toBe(fight.near)
    return hpsOf(fight, fight.near)
  }
  expect(play(PASS)).toEqual([20, 10])
  expect(play(SWITCH + 1)).toEqual([20, 0])
  expect(mustReplace(fight, fight.near)).toBe(true)
  expect(play(SWITCH)).toEqual([20, 0])
  expect([fight.turn, hpsOf(fight, fight.far)]).toEqual([2, [50]])
})
