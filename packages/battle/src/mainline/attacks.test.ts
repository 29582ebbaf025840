import { MOVE_SLOTS } from '@tallgrass/pokemon'
import { findStrategy } from 'tallgrass/battle'
import { describe, expect, it } from 'vitest'
import { PASS, STRUGGLE, SWITCH } from '../core/actions.ts'
import { advance } from '../core/advance.ts'
import { Ailing, setAilment } from '../effects/ailments.ts'
import { testFight } from '../testing/test-fight.ts'
import { mainline, mainlineAt } from './rules.ts'

/** The rolls of one hit: no critical hit, and the highest damage. */
const HIT = [2, 100]
const unscaled = mainlineAt(1)

describe('an attack', () => {
  it('rolls accuracy once, then the hits, then each hit, for 1 PP', () => {
    const { turn, fight, a } = testFight(mainline, 'Fearow: Fury Attack', 'Snorlax')
    expect(turn(0, PASS, [85, 36, ...HIT, ...HIT, ...HIT])).toContain('It hit 3 times!')
    expect(turn(0, PASS, [86])).toContain('missed')
    expect(fight.moves.pp[a * MOVE_SLOTS]).toBe(18)
  })

  it.each([
    ['Double Kick', [], 2],
    ['Triple Kick', [1], 3],
    ['Population Bomb', [1, 7], 7],
  ])('counts the hits of %s', (move, first, hits) => {
    const rolls = [...first, ...Array(hits).fill(HIT).flat()]
    expect(testFight(mainline, `Pichu: ${move}`, 'Lugia').turn(0, PASS, rolls)).toContain(
      `${hits} times`,
    )
  })

  it('stops when the target faints', () => {
    const { turn } = testFight(mainline, 'Breloom: Bullet Seed', 'Shedinja')
    expect(turn(0, PASS, [100, ...HIT])).toContain('It hit once!')
  })

  it('deals half as much again on a critical hit', () => {
    const { turn, lost, b } = testFight(unscaled, 'Machamp: Strength', 'Snorlax')
    turn(0, PASS, HIT)
    const plain = lost(b)
    expect(turn(0, PASS, [1, 100])).toContain('critical')
    expect(lost(b) - plain).toBe(Math.floor(plain * 1.5))
  })

  it('lets priority beat speed, and speed decide otherwise', () => {
    const { turn } = testFight(mainline, 'Slowbro: Aqua Jet, Tackle', 'Jolteon: Tackle')
    expect(turn(0, 0)).toMatch(/^Slowbro used/)
    expect(turn(1, 0)).toMatch(/^Foe's Jolteon used/)
  })

  it.each([
    ['Giga Drain', 0.5],
    ['Draining Kiss', 0.75],
  ])('%s heals %d of the HP really removed', (move, share) => {
    const { turn, fight, hp, a, b } = testFight(mainline, `Venusaur: ${move}`, 'Swampert')
    fight.hp.hp[a] = 10
    fight.hp.hp[b] = 8
    turn(0)
    expect(hp(a)).toBe(10 + 8 * share)
  })

  it('drains nothing from an immune target', () => {
    const { turn, fight, hp, a } = testFight(mainline, 'Machamp: Drain Punch', 'Gengar')
    fight.hp.hp[a] = 10
    expect(turn(0, PASS, [])).toContain('not affected')
    expect(hp(a)).toBe(10)
  })

  it.each([
    [1, 0],
    [30, 10],
  ])('against %i HP, recoils for %i', (left, recoil) => {
    const { turn, fight, lost, a, b } = testFight(mainline, 'Tauros: Double-Edge', 'Pichu')
    fight.hp.hp[b] = left
    turn(0)
    expect(lost(a)).toBe(recoil)
  })

  it('is Struggle without PP, which hits a Ghost and costs a quarter', () => {
    const { fight, lost, turn, a, b } = testFight(unscaled, 'Snorlax: Tackle', 'Gengar')
    fight.moves.pp[a * MOVE_SLOTS] = 0
    expect(findStrategy('normal').choose(fight, fight.near)).toBe(STRUGGLE)
    expect(mainline.describeMove(fight, a, b, 0).disabled).toBe('No PP left')
    turn(STRUGGLE, PASS, HIT)
    // floor(floor(22 x 50 x 141 / 91) / 50) + 2, with no STAB.
    expect(lost(b)).toBe(36)
    expect(lost(a)).toBe(Math.floor(fight.hp.max[a] / 4))
  })

  it('is described by its type, power and PP', () => {
    const { fight, a, b } = testFight(mainline, 'Charizard: Flamethrower', 'Venusaur')
    expect(mainline.describeMove(fight, a, b, 0)).toEqual({
      label: 'Flamethrower',
      element: 'Fire',
      effectiveness: 2,
      moveFacts: {
        category: 'special',
        effect: '10% burn',
        figures: ['Power 90', '100% accurate'],
        pp: [15, 15],
      },
      means: { type: 'move', action: 0, move: 53 },
      hint: 'Power 90, PP 15/15, 10% burn, super effective',
    })
  })
})

describe('special attacks', () => {
  it.each([
    ['Seismic Toss', [], 50],
    ['Dragon Rage', [], 40],
    ['Super Fang', [1], 123],
    ['Fissure', [30], 246],
    ['Endeavor', [], 246 - 141],
    ['Final Gambit', [], 141],
  ])('%s deals fixed damage', (move, rolls, damage) => {
    const { turn, lost, b } = testFight(unscaled, `Raticate: ${move}`, 'Snorlax')
    turn(0, PASS, rolls)
    expect(lost(b)).toBe(damage)
  })

  it('Counter returns double a physical hit, and fails after a special one', () => {
    const { turn, lost, a, b } = testFight(mainline, 'Wobbuffet: Counter', 'Snorlax: Tackle, Swift')
    turn(0, 0)
    expect(lost(b)).toBe(2 * lost(a))
    expect(turn(0, 1)).toContain('failed')
  })

  it('a two-turn move binds its user, hides it, and costs 1 PP', () => {
    const { turn, fight, lost, a, b } = testFight(mainline, 'Dugtrio: Dig', 'Snorlax: Tackle')
    expect(turn(0, 0, [])).toMatch(/burrowed.*missed/)
    expect(mainline.boundAction?.(fight, a)).toBe(0)
    turn(0, PASS, HIT)
    expect(lost(b)).toBeGreaterThan(0)
    expect(fight.moves.pp[a * MOVE_SLOTS]).toBe(9)
  })

  it('a recharge move loses the next turn, unless it missed', () => {
    const { turn } = testFight(mainline, 'Pichu: Hyper Beam', 'Snorlax')
    turn(0, PASS, [91])
    turn(0, PASS, [90, ...HIT])
    expect(turn(0, PASS, [])).toBe('Pichu must recharge!')
  })

  it('a rampage ends in confusion', () => {
    const { turn } = testFight(mainline, 'Pichu: Thrash', 'Snorlax')
    turn(0, PASS, [...HIT, 1])
    expect(turn(0, PASS, [...HIT, 2])).toContain('became confused')
  })

  it('Fake Out flinches on the first turn only', () => {
    const { turn } = testFight(mainline, 'Meowth: Fake Out', 'Snorlax: Tackle')
    expect(turn(0, 0)).toContain('flinched')
    expect(turn(0, 0)).toContain('failed')
  })

  it.each(['Dream Eater', 'Snore', 'Last Resort', 'Sucker Punch', 'Synchronoise', 'Metal Burst'])(
    '%s fails without its precondition',
    (move) => expect(testFight(mainline, `Mew: ${move}`, 'Snorlax').turn(0)).toContain('failed'),
  )

  it('High Jump Kick crashes for half on a miss', () => {
    const { turn, fight, lost, a } = testFight(mainline, 'Hitmonlee: High Jump Kick', 'Snorlax')
    turn(0, PASS, [91])
    expect(lost(a)).toBe(Math.floor(fight.hp.max[a] / 2))
  })

  it('False Swipe leaves 1 HP, and Gigaton Hammer cannot come twice running', () => {
    const { turn, fight, hp, a, b } = testFight(
      mainline,
      'Mew: False Swipe, Gigaton Hammer',
      'Lugia',
    )
    turn(1)
    expect(mainline.canUse(fight, a, 1)).toBe(false)
    fight.hp.hp[b] = 2
    turn(0)
    expect([hp(b), mainline.canUse(fight, a, 1)]).toEqual([1, true])
  })

  it('Fury Cutter doubles up to 160', () => {
    const { turn, fight, a, b } = testFight(mainline, 'Pichu: Fury Cutter', 'Steelix')
    const powers = [0, 1, 2].map(() => {
      turn(0, PASS, [1, ...HIT])
      return mainline.describeMove(fight, a, b, 0).hint?.split(',')[0]
    })
    expect(powers).toEqual(['Power 80', 'Power 160', 'Power 160'])
  })
})

describe('when both fall', () => {
  it.each([
    ['Explosion', 'near'],
    ['Double-Edge', 'far'],
  ] as const)('after %s, the %s side lost its last Pokémon first, and loses', (move, loser) => {
    const { turn, fight, hp, a, b } = testFight(mainline, `Tauros: ${move}`, 'Pichu')
    fight.hp.hp[a] = 1
    fight.hp.hp[b] = 9
    turn(0)
    expect([hp(a), hp(b), fight.loser]).toEqual([0, 0, fight[loser]])
  })

  it('reserves that can fight come out', () => {
    const { turn, fight, a, b } = testFight(unscaled, 'Golem: Explosion; Mew', 'Pichu; Eevee')
    turn(0)
    advance(fight, findStrategy('normal'), findStrategy('normal'), 2)
    const out = [fight.side.active[fight.near], fight.side.active[fight.far]]
    expect(out).toEqual([fight.member.next[a], fight.member.next[b]])
  })

  it('poison does not take the win from the winner', () => {
    const { turn, fight, a } = testFight(mainline, 'Tauros: Peck', 'Shedinja')
    fight.hp.hp[a] = 1
    setAilment(fight, a, Ailing.poison)
    turn(0)
    expect(fight.loser).toBe(fight.far)
  })
})

it('a switch costs the turn and ends stages, while HP, PP and ailments last', () => {
  const d = testFight(mainline, 'Mew: Swords Dance; Eevee', 'Snorlax: Glare, Tackle')
  d.turn(0, 0)
  expect(d.turn(SWITCH + 1, 1)).toContain('Eevee took')
  expect([d.tags(d.a), d.ailment(d.a)]).toEqual([[], 'paralysis'])
  expect(d.fight.moves.pp[d.a * MOVE_SLOTS]).toBe(19)
})
