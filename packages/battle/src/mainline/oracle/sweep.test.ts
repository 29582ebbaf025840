import { readFileSync } from 'node:fs'
import { findMove } from '@tallgrass/dex'
import { describe, expect, it } from 'vitest'
import { compare } from './compare.ts'
import { DEVIATIONS } from './deviations.ts'
import { randomScript } from './random-scripts.ts'
import { FULL_MOVES, SITUATIONS, scriptsFor } from './situations.ts'

// A slice of sweep.long.test.ts, and the cases that are easiest to get wrong.

function scriptsOf(move, name) {
  const situation = SITUATIONS.find((one) => one.name === name)
  return scriptsFor(findMove(move), situation)
}

function differencesIn(scripts, deviations = DEVIATIONS) {
  return scripts.flatMap((script) => compare(script, deviations).difference ?? [])
}

describe('Mainline plays as Showdown does', () => {
  it('every full move, in one situation each', () => {
    const scripts = FULL_MOVES.map(
      (move, index) => scriptsFor(move, SITUATIONS[index % SITUATIONS.length])[index % 7],
    )
    expect(differencesIn(scripts)).toEqual([])
  })

  it('in random battles', () => {
    const results = Array.from({ length: 60 }, (_, seed) => compare(randomScript(seed)))
    expect(results.flatMap(({ difference }) => difference ?? [])).toEqual([])
    expect(results.reduce((sum, { turns }) => sum + turns, 0)).toBeGreaterThan(400)
  })

  it.each([
    ['Recover', 'as the foe faints'],
    ['Explosion', 'as the foe faints'],
    ['Fly', 'as the foe faints'],
    ['Harden', 'with seeds and poison'],
    ['Harden', 'as both are about to fall'],
    ['Outrage', 'at a shield raised late'],
    ['Outrage', 'with par'],
    ['Outrage', 'against Harden, Spore, Harden'],
    ['Roost', 'at full HP'],
    ['Roost', 'when hurt'],
    ['Growl', "against King's Shield, Harden, King's Shield"],
    ['Stomping Tantrum', 'after a recharge'],
    ['Swords Dance', 'with raised stages'],
    ['Belly Drum', 'with raised stages'],
    ['Assurance', 'against Double-Edge'],
    ['Stockpile', 'five times running'],
    ['Pound', 'confused and paralysed'],
    ['Flamethrower', 'at a foe with frz'],
    ['Earthquake', 'against Dig'],
    ['Gust', 'against Bounce'],
    ['Toxic', 'from a Poison type into the air'],
    ['Toxic Thread', 'against Pound'],
    ['Steel Beam', 'last against last'],
    ['Final Gambit', 'last against last'],
    ['Pound', 'out of PP'],
    ['Focus Punch', 'against Pound'],
    ['Counter', 'at 1 HP'],
    ['Gigaton Hammer', 'against Fly'],
    ['Protect', 'against Feint'],
    ['Round', 'in a mirror'],
    ['Fusion Flare', 'against Fusion Bolt'],
    ['Dark Void', 'five times running'],
  ])('%s, %s', (move, situation) => {
    expect(differencesIn(scriptsOf(move, situation))).toEqual([])
  })
})

describe('the deviations', () => {
  /** The foe uses each of its moves in turn, and then this luck decides the last turn. */
  const testFight = (species, move, luck, foeMoves = ['Confuse Ray']) => ({
    teams: [
      [{ species, level: 50, moves: [move] }],
      [{ species: 'Shuckle', level: 50, moves: foeMoves }],
    ],
    turns: [
      ...foeMoves.map((_, slot) => ({ luck: 0.905, wishes: ['move 1', `move ${slot + 1}`] })),
      { luck, wishes: ['move 1', 'move 1'] },
    ],
  })
  const WITNESSES = {
    Stages: scriptsOf('Swords Dance', 'five times running'),
    Heals: scriptsOf('Life Dew', 'in a mirror'),
    'Heal Pulse, Floral Healing': scriptsOf('Heal Pulse', 'in a mirror'),
    'Protect and its kin': scriptsOf('Pound', 'at a shield that waits'),
    'Drain, recoil, Struggle': scriptsOf('Giga Drain', 'in a mirror'),
    // Fixed luck cannot tell one roll from three, but stages make Showdown's later chances lower.
    'Several hits': [testFight('Mew', 'Triple Kick', 0.525, ['Sand Attack', 'Double Team'])],
    'Population Bomb': scriptsOf('Population Bomb', 'in a mirror'),
    Confusion: [testFight('Mew', 'Pound', 0.332)],
    'Hyperspace Fury': [testFight('Hoopa', 'Hyperspace Fury', 0.5)],
  }

  it('are those that docs/battles.md lists', () => {
    const page = readFileSync(new URL('../../../../../docs/battles.md', import.meta.url), 'utf8')
    const section = page.split('### Where Mainline differs from the games')[1].split('\n#')[0]
    const rows = [...section.matchAll(/^\| (.+?) \|/gm)].slice(2).map(([, name]) => name)
    expect(rows).toEqual(DEVIATIONS.map(({ name }) => name))
  })

  it.each(DEVIATIONS)('include $name for a reason', (deviation) => {
    const others = DEVIATIONS.filter((other) => other !== deviation)
    expect(differencesIn(WITNESSES[deviation.name])).toEqual([])
    expect(differencesIn(WITNESSES[deviation.name], others)).not.toEqual([])
  })
})
