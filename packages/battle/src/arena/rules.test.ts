import { findMove, SPECIES } from '@tallgrass/dex'
import { describe, expect, it } from 'vitest'
import { PASS, SWITCH } from '../core/actions.ts'
import { Ailing, setAilment } from '../effects/ailments.ts'
import { ATK, DEF, SPE } from '../effects/components.ts'
import { bestMoves } from '../factories/best-moves.ts'
import { isOffered } from '../factories/build.ts'
import { damageRolls, describeCreature } from '../factories/dex-and-damage-reports.ts'
import { speciesSet } from '../factories/sets.ts'
import { testFight } from '../testing/test-fight.ts'
import { arenaLikeness } from './moves.ts'
import { arena } from './rules.ts'
import { arenaSpeed, currentValue, shiftValue } from './stats.ts'

/** No critical hit, and a roll of 0. */
const HIT = [806, 0]

function middle(attacker: string, defender: string, move: string): number {
  const sides = { attacker: { species: attacker }, defender: { species: defender } }
  return damageRolls({ rules: 'arena', ...sides, move })[10]
}

describe('damage', () => {
  it.each([
    ['Charizard', { hp: 534, atk: 96, def: 81, spe: 100 }],
    ['Venusaur', { hp: 540, atk: 91, def: 91, spe: 80 }],
  ])('starts from the stats of %s', (name, stats) => {
    expect(describeCreature(name, 5, arena).stats).toMatchObject(stats)
  })

  it.each([
    [101, -10, 214],
    [101, 10, 234],
    [100, -10, 428],
    [100, 10, 468],
  ])('Flamethrower on Venusaur with rolls %i and %i is %i', (critical, roll, damage) => {
    const { turn, lost, b } = testFight(arena, 'Charizard: Flamethrower', 'Venusaur')
    turn(0, PASS, [critical, roll, 100])
    expect(lost(b)).toBe(damage)
  })

  // Mew has 100 of everything, so its reduction is 25%.
  it.each([
    ['Tackle', 'Mew', 75],
    ['Psychic', 'Mew', 56],
    ['Double-Edge', 'Mew', 100],
    ['Giga Drain', 'Mew', 50],
    ['Double Hit', 'Mew', 45],
    ['Fury Attack', 'Mew', 29],
    ['Struggle', 'Giratina', 70],
    ['Tackle', 'Giratina', 35],
    ['Ice Beam', 'Shaymin', 150],
    ['Ice Beam', 'Flygon', 320],
  ])("Mew's %s on %s is %i", (move, target, damage) => {
    expect(middle('Mew', target, move)).toBe(damage)
  })

  it('adds half when a condition holds', () => {
    const { turn, fight, lost, b } = testFight(arena, 'Mew: Hex', 'Mew')
    setAilment(fight, b, Ailing.paralysis)
    turn(0, PASS, [...HIT, 100])
    expect(lost(b)).toBe(225)
  })

  it.each([
    ['Double-Edge', 999, -33],
    ['Double-Edge', 1, 0],
    ['Draining Kiss', 999, 25],
    ['Giga Drain', 9, 4],
    ['Struggle', 999, -150],
  ])("%s against %i HP changes its user's by %i", (move, left, change) => {
    const { turn, fight, hp, a, b } = testFight(arena, `Mew: ${move}`, 'Mew')
    fight.hp.hp[a] = 300
    fight.hp.hp[b] = Math.min(left, 600)
    turn(0, PASS, HIT)
    expect(hp(a)).toBe(300 + change)
  })
})

describe('stats and conditions', () => {
  it('moves by a quarter of base for each stage, within bounds', () => {
    const { turn, fight, a } = testFight(arena, 'Mew: Swords Dance', 'Mew')
    const shifted = (stat: number, stages: number): number => {
      shiftValue(fight, a, stat, stages)
      return currentValue(fight, a, stat)
    }
    turn(0)
    expect([shifted(ATK, 1), shifted(ATK, 40), shifted(ATK, -99)]).toEqual([175, 1175, 20])
    expect([shifted(DEF, 99), shifted(DEF, -99), shifted(SPE, -99)]).toEqual([300, 1, 2])
  })

  it('has Belly Drum pay half for 150%', () => {
    const { turn, hp, tags, a } = testFight(arena, 'Mew: Belly Drum', 'Mew')
    turn(0)
    expect([hp(a), tags(a)]).toEqual([300, ['ATK +150']])
  })

  it.each([
    ['Will-O-Wisp', 66],
    ['Toxic', 60],
  ])('has %s take %i of 600 HP before the roll to end it', (move, toll) => {
    const { turn, lost, ailment, b } = testFight(arena, `Mew: ${move}`, 'Mew')
    turn(0, PASS, [25])
    expect([lost(b), ailment(b)]).toEqual([toll, undefined])
  })

  it('paralyses 10% of the time with any Electric attack, halving SPEED, one ailment at a time', () => {
    const { turn, fight, ailment, b } = testFight(arena, 'Mew: Shock Wave, Toxic', 'Mew')
    turn(0, PASS, [...HIT, 11])
    turn(0, PASS, [...HIT, 10, 31])
    turn(1, PASS, [31])
    expect([ailment(b), arenaSpeed(fight, b)]).toEqual(['paralysis', 50])
  })

  it('heals a sixteenth a turn, and a switch ends all but lost HP', () => {
    const { turn, fight, hp, tags, ailment, a } = testFight(
      arena,
      'Mew: Recover, Agility; Eevee',
      'Mew',
    )
    fight.hp.hp[a] = 100
    turn(0)
    turn(1)
    setAilment(fight, a, Ailing.burn)
    turn(SWITCH + 1)
    expect([hp(a), tags(a), ailment(a)]).toEqual([100 + 2 * 37, [], undefined])
  })

  it('settles a tie in SPEED with a coin', () => {
    const { turn } = testFight(arena, 'Mew: Harden', 'Mew: Harden')
    expect(turn(0, 0, [1])).toMatch(/^Mew/)
    expect(turn(0, 0, [2])).toMatch(/^Foe/)
  })
})

describe('moves', () => {
  it.each(['Explosion', 'Fly', 'Hyper Beam', 'Fissure', 'Seismic Toss', 'Sing', 'Dream Eater'])(
    'never offers %s',
    (name) => expect(isOffered(arena, findMove(name))).toBe(false),
  )

  it('come from every level, with Struggle for want of an attack', () => {
    expect(speciesSet(arena, 'Meowscarada', 1).moves).toContain('Flower Trick')
    expect(speciesSet(arena, 'Ditto', 50).moves).toEqual(['Struggle'])
  })

  it('are never two alike', () => {
    const likeness = (name: string): string =>
      arenaLikeness(arena.mechanics.move(findMove(name).id))
    expect(likeness('Ember')).toBe(likeness('Flamethrower'))
    for (const species of SPECIES) {
      const moves = bestMoves(arena, species, 50)
      expect(new Set(moves.map(arenaLikeness)).size).toBe(moves.length)
    }
  })
})
