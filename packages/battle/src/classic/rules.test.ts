import { createWorld, spawn } from '@tallgrass/engine'
import { withRolls } from '@tallgrass/engine/testing'
import { hpOf, joinParty } from '@tallgrass/pokemon'
import { describe, expect, test } from 'vitest'
import { createFight } from '../core/fight.ts'
import { beginFight } from '../core/turn.ts'
import { classicRules } from './rules.ts'
import { CLASSIC_SPECIES, spawnClassic } from './species.ts'

const BASIC = { Slam: [0, 5], Tackle: [2, 3], Punch: [1, 4] }
const SPECIAL = {
  Charmander: { Ember: [0, 3], 'Fire Blast': [1, 4], 'Fire Punch': [1, 3] },
  Ponyta: { Ember: [0, 4], 'Fire Blast': [2, 5], 'Fire Punch': [1, 4] },
  Squirtle: { 'Water Gun': [2, 5], 'Bubble Beam': [1, 3], Waterfall: [1, 4] },
  Staryu: { 'Water Gun': [1, 5], 'Bubble Beam': [1, 2], Waterfall: [1, 4] },
  Bulbasaur: { 'Vine Whip': [1, 3], 'Razor Leaf': [2, 4], 'Solar Beam': [0, 5] },
  Oddish: { 'Vine Whip': [1, 3], 'Razor Leaf': [2, 4], 'Solar Beam': [0, 3] },
}
const NAMES = Object.keys(SPECIAL)
/** Attackers down and defenders across, in pairs as above: Fire, Water, Grass. */
const MULTIPLIERS = [
  [1, 0.5, 2],
  [2, 1, 0.5],
  [0.5, 2, 1],
]

function testFight(...names) {
  const world = createWorld({ seed: 1 })
  const sides = [spawn(world), spawn(world)]
  const [user, target] = names.map((name, index) => {
    const pokemon = spawnClassic(
      world,
      CLASSIC_SPECIES.find((kind) => kind.name === name),
      25,
    )
    joinParty(world, sides[index], pokemon)
    return pokemon
  })
  const fight = createFight(world, classicRules, ...sides)
  beginFight(fight)
  return { world, fight, user, target }
}

function damage(attacker, defender, slot, rolled) {
  const { world, fight, user, target } = testFight(attacker, defender)
  withRolls(fight.dice, [rolled], () => classicRules.act(fight, user, target, slot))
  return 25 - hpOf(world, target)
}

describe.each(NAMES)('%s', (attacker) => {
  const moves = Object.entries({ ...BASIC, ...SPECIAL[attacker] })

  test.each(moves.map(([name, range], slot) => [name, ...range, slot]))(
    '%s rolls %i to %i against all six',
    (name, min, max, slot) => {
      const rolls = Array.from({ length: max - min + 1 }, (_, step) => min + step)
      for (const defender of NAMES) {
        const [row, column] = [attacker, defender].map((each) => NAMES.indexOf(each) >> 1)
        const wanted = rolls.map((rolled) =>
          Math.floor(rolled * (name in BASIC ? 1 : MULTIPLIERS[row][column])),
        )
        expect(rolls.map((rolled) => damage(attacker, defender, slot, rolled))).toEqual(wanted)
        const { fight, user, target } = testFight(attacker, defender)
        const mean = wanted.reduce((sum, each) => sum + each) / wanted.length
        expect(classicRules.expectedDamage(fight, user, target, slot)).toBe(mean)
        const { label, hint } = classicRules.describeMove(fight, user, target, slot)
        expect([label, hint.split(' ')[0]]).toEqual([
          name,
          [...new Set([wanted[0], wanted.at(-1)])].join('-'),
        ])
      }
      expect(() => damage(attacker, attacker, slot, max + 1)).toThrow(`outside ${min} to ${max}.`)
    },
  )
})
