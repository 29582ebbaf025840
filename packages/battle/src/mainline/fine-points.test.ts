import { describe, expect, it } from 'vitest'
import { PASS } from '../core/actions.ts'
import { Ailing, setAilment } from '../effects/ailments.ts'
import { testFight } from '../testing/test-fight.ts'
import { mainline } from './rules.ts'

/** A testFight in which every move hits for full damage, none is critical, and rampages are short. */
function steadyDuel(near, far) {
  const steady = testFight(mainline, near, far)
  steady.fight.dice.script = (min, max) => (min === 1 && max === 2 ? min : max)
  return steady
}

describe('when the foe has fainted from its own recoil', () => {
  function afterRecoil(move) {
    const played = steadyDuel(`Slowbro: ${move}`, 'Tauros: Double-Edge; Mew')
    played.fight.hp.hp[played.b] = 1
    return { ...played, said: played.turn(0, 0) }
  }

  it('a heal or a boost goes ahead', () => {
    const { lost, a } = afterRecoil('Recover')
    expect(lost(a)).toBe(0)
    const boosted = afterRecoil('Swords Dance')
    expect(boosted.tags(boosted.a)).toEqual(['Atk +1'])
  })

  it('a move aimed at it is lost, and says why', () => {
    expect(afterRecoil('Surf').said).toContain('But there was no target.')
  })
})

describe('as in the games', () => {
  it('seeds drain before poison bites', () => {
    const { turn, fight, hp, a, b } = steadyDuel('Jolteon: Leech Seed', 'Snorlax')
    fight.dice.script = (min) => min
    turn(0)
    fight.hp.hp[a] = 10
    setAilment(fight, a, Ailing.poison)
    turn(PASS)
    const eighthOf = (fighter) => Math.floor(fight.hp.max[fighter] / 8)
    expect(hp(a)).toBe(10 + eighthOf(b) - eighthOf(a))
  })

  it('Outrage confuses when its last turn is blocked', () => {
    const { turn } = steadyDuel('Dragonite: Outrage', 'Shuckle: Harden, Protect')
    expect(turn(0, 0)).not.toContain('confused')
    expect(turn(0, 1)).toMatch(/protected itself.*Dragonite became confused/)
  })

  it('Roost grounds its user only if it heals', () => {
    const { turn, fight, lost, a } = steadyDuel('Pidgeot: Roost', 'Golem: Earthquake')
    turn(0, 0)
    expect(lost(a)).toBe(0)
    fight.hp.hp[a]--
    turn(0, 0)
    expect(lost(a)).toBeGreaterThan(0)
  })

  it.each([
    ["King's Shield", ['Atk -1']],
    ['Protect', []],
  ])('Growl at %s leaves the stages %j', (shield, stages) => {
    const { turn, tags, b } = steadyDuel('Mew: Growl', `Aegislash: ${shield}`)
    turn(0, 0)
    expect(tags(b).filter((tag) => tag.startsWith('Atk'))).toEqual(stages)
  })

  it('Stomping Tantrum doubles after a failure, but not after a recharge', () => {
    function damageAfter(...actions) {
      const played = steadyDuel('Mew: Stomping Tantrum, Hyper Beam, Snore', 'Snorlax')
      played.fight.dice.script = (min, max) => Math.floor((min + max) / 2)
      for (const action of actions) played.turn(action)
      const before = played.hp(played.b)
      played.turn(0)
      return before - played.hp(played.b)
    }
    expect(damageAfter(1, 1)).toBe(damageAfter())
    expect(damageAfter(2) / damageAfter()).toBeCloseTo(2, 0)
  })

  it('Assurance doubles after recoil', () => {
    const damageAfter = (move) => {
      const said = steadyDuel('Snorlax: Assurance', `Tauros: ${move}`).turn(0, 0)
      return Number(/Tauros took (\d+)/.exec(said)[1])
    }
    expect(damageAfter('Double-Edge') / damageAfter('Pound')).toBeCloseTo(2, 0)
  })

  it('a fourth Stockpile fails, even with stages left to gain', () => {
    const { turn, tags, a } = steadyDuel('Mew: Stockpile', 'Snorlax: Leer')
    for (let i = 0; i < 3; i++) turn(0, 0)
    expect(turn(0)).toContain('But it failed!')
    expect(tags(a)).toEqual(['SpD +3'])
  })
})
