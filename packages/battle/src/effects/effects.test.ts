import { findMove, MOVES } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import { describe, expect, it } from 'vitest'
import { arena } from '../arena/rules.ts'
import { PASS } from '../core/actions.ts'
import { isOffered } from '../factories/build.ts'
import { mainline } from '../mainline/rules.ts'
import { frequency, testFight } from '../testing/test-fight.ts'
import { Ailing, ailmentOf, losesMove, setAilment, suffer } from './ailments.ts'
import { rollHits } from './hits.ts'

describe('effects under Mainline', () => {
  it('moves a stat one stage a use, up to three, either way', () => {
    const { turn, tags, a, b } = testFight(
      mainline,
      'Mew: Swords Dance',
      'Snorlax: Charm, Scary Face',
    )
    expect(turn(0)).toContain("Mew's Attack rose!")
    expect(tags(a)).toEqual(['Atk +1'])
    for (let i = 0; i < 3; i++) turn(0, 1)
    expect(turn(0, 1)).toMatch(/can go no lower.*can go no higher/)
    expect([tags(a), tags(b)]).toEqual([['Atk +3', 'Spe -3'], []])
  })

  it('has Belly Drum pay half for every stage, if it can', () => {
    const { turn, tags, hp, a } = testFight(mainline, 'Snorlax: Belly Drum', 'Mew')
    turn(0)
    expect([hp(a), tags(a)]).toEqual([123, ['Atk +3']])
    expect(turn(0)).toContain('failed')
  })

  it.each([
    ['Recover', 1 + 123],
    ['Heal Pulse', 1 + 123],
    ['Life Dew', 1 + 123],
    ['Aqua Ring', 1 + 15],
    ['Rest', 246],
    ['Memento', 0],
  ])('has %s take its user from 1 of 246 HP to %i', (move, after) => {
    const { turn, fight, hp, a } = testFight(mainline, `Snorlax: ${move}`, 'Mew')
    fight.hp.hp[a] = 1
    turn(0)
    expect(hp(a)).toBe(after)
  })

  it('cures, clears stages, focuses and grounds a roosting bird', () => {
    const d = testFight(
      mainline,
      'Pidgeot: Take Heart, Haze, Focus Energy, Roost',
      'Golem: Bulldoze',
    )
    setAilment(d.fight, d.a, Ailing.burn)
    d.turn(0)
    expect([d.ailment(d.a), d.tags(d.a)]).toEqual([undefined, ['SpA +1', 'SpD +1']])
    d.turn(1)
    expect(d.turn(2, 0)).toContain('not affected')
    expect(d.tags(d.a)).toEqual(['Focused'])
    d.fight.hp.hp[d.a]--
    expect(d.turn(3, 0)).toContain('Pidgeot took')
  })

  it('saps an eighth with Leech Seed, but not from Grass', () => {
    const { turn, fight, hp, lost, a, b } = testFight(mainline, 'Oddish: Leech Seed', 'Snorlax')
    fight.hp.hp[a] = 1
    turn(0, PASS, [1])
    expect([lost(b), hp(a)]).toEqual([30, 31])
    expect(testFight(mainline, 'Mew: Leech Seed', 'Oddish').turn(0, PASS, [1])).toContain('failed')
  })

  it('confuses: a third of moves hurt the user, until it ends', () => {
    const { turn, lost, b } = testFight(mainline, 'Mew: Confuse Ray', 'Snorlax: Harden')
    expect(turn(0, 0, [2, 1, 100])).toContain('hurt itself')
    expect(lost(b)).toBeGreaterThan(0)
    expect(turn(PASS, 0, [])).toContain('snapped out')
  })

  it.each([
    ['Will-O-Wisp', 15 + 15],
    ['Poison Powder', 30 + 30],
    ['Toxic', 15 + 30],
  ])('has %s take %i of 246 HP in two turns', (move, toll) => {
    const { turn, lost, b } = testFight(mainline, `Mew: ${move}`, 'Snorlax')
    turn(0, PASS, [1])
    turn(PASS, PASS, [])
    expect(lost(b)).toBe(toll)
  })

  it('halves physical damage with a burn', () => {
    const { turn, fight, lost, a, b } = testFight(mainline, 'Machamp: Strength', 'Snorlax')
    setAilment(fight, a, Ailing.burn)
    turn(0, PASS, [2, 100])
    // Half of the 61 that the formula gives, then the scale.
    expect(lost(b)).toBe(18)
  })

  it('sleeps for the turns rolled', () => {
    const { turn } = testFight(mainline, 'Mew: Spore', 'Snorlax: Harden')
    expect(turn(0, 0, [2])).toContain('fast asleep')
    expect(turn(0, 0, [])).toMatch(/failed.*fast asleep/)
    expect(turn(PASS, 0, [])).toMatch(/woke up.*used Harden/)
  })

  it('freezes, and thaws by fire', () => {
    const { turn } = testFight(mainline, 'Mew: Ice Beam, Fire Spin', 'Snorlax: Harden')
    expect(turn(0, 0, [2, 100, 10, 21])).toContain('is frozen solid')
    expect(turn(1, PASS, [1, 2, 100])).toContain('thawed out')
  })

  it.each([
    ['Will-O-Wisp', 'Vulpix'],
    ['Toxic', 'Klink'],
    ['Glare', 'Pichu'],
    ['Thunder Wave', 'Diglett'],
    ['Spore', 'Oddish'],
  ])('has %s do nothing to %s', (move, target) => {
    const { turn, ailment, b } = testFight(mainline, `Mew: ${move}`, target)
    for (let i = 0; i < 5; i++) turn(0)
    expect(ailment(b)).toBeUndefined()
  })
})

describe.each([mainline, arena])('under $name', (rules) => {
  it('Protect goes first and cancels the next hit only', () => {
    const { turn, lost, a } = testFight(rules, 'Snorlax: Protect', 'Jolteon: Tackle')
    expect(turn(0, 0, [])).toContain('protected itself')
    expect(lost(a)).toBe(0)
    expect(turn(PASS, 0)).toContain('Snorlax took')
  })

  it('Spiky Shield stings on contact', () => {
    const { turn, lost, fight, b } = testFight(rules, 'Snorlax: Spiky Shield', 'Jolteon: Tackle')
    turn(0, 0)
    expect(lost(b)).toBe(Math.floor(fight.hp.max[b] / 8))
  })

  it('every move on offer can be described and played', () => {
    for (const { name } of MOVES.filter((move) => isOffered(rules, move))) {
      const { turn, fight, a, b } = testFight(rules, `Mew: ${name}`, 'Lugia: Tackle')
      const said = `${rules.describeMove(fight, a, b, 0).hint} ${turn(0, 0)}`
      expect(said, name).not.toMatch(/undefined|NaN/)
      expect(rules.expectedDamage(fight, a, b, 0), name).toBeGreaterThanOrEqual(0)
    }
  })
})

describe('frequencies', () => {
  const TRIES = 20_000
  const expectNear = (measured: number, expected: number): void => {
    const standardError = Math.sqrt((expected * (1 - expected)) / TRIES)
    expect(Math.abs(measured - expected)).toBeLessThanOrEqual(4 * standardError)
  }

  it.each([
    [2, 0.35],
    [3, 0.35],
    [4, 0.15],
    [5, 0.15],
  ])('%i hits come %d of the time', (hits, share) => {
    const dice = new Dice(Dice.stateFor(1, 'hits'))
    const move = findMove('Fury Attack')
    expectNear(
      frequency(TRIES, () => rollHits(dice, move) === hits),
      share,
    )
  })

  it.each([
    ['Tackle', mainline, 1 / 24],
    ['Night Slash', mainline, 1 / 8],
    ['Flower Trick', mainline, 1],
    ['Tackle', arena, 100 / 806],
    ['Night Slash', arena, 1 - (1 - 100 / 806) ** 2],
    ['Flower Trick', arena, 1],
  ])('critical hits of %s, case %#', (move, rules, share) => {
    const { turn, fight, b } = testFight(rules, `Mew: ${move}`, 'Snorlax')
    const critical = (): boolean => {
      fight.hp.hp[b] = fight.hp.max[b]
      return turn(0).includes('critical')
    }
    expectNear(frequency(TRIES, critical), share)
  })

  it.each([
    ['burn', arena, 0, 0.25],
    ['poison', arena, 0, 0.25],
    ['paralysis', arena, 0.5, 0.3],
    ['paralysis', mainline, 0.25, 0],
    ['freeze', mainline, 0.8, 0.2],
  ] as const)('lost moves and recovery under %s, case %#', (name, rules, lostShare, endShare) => {
    const { fight, a } = testFight(rules, 'Mew', 'Mew')
    const { ailments } = rules.mechanics
    const tackle = findMove('Tackle')
    let lost = 0
    const ends = (): boolean => {
      fight.world.events = []
      fight.hp.hp[a] = fight.hp.max[a]
      setAilment(fight, a, Ailing[name])
      if (losesMove(ailments, fight, a, tackle)) lost++
      suffer(ailments, fight, a)
      return ailmentOf(fight, a) === 0
    }
    expectNear(frequency(TRIES, ends), endShare)
    expectNear(lost / TRIES, lostShare)
  })
})
