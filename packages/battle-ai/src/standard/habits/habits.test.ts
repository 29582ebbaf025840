import { describe, expect, it } from 'vitest'
import { battleOf, pickOf, pokemon } from '../testing.ts'

const WALL = pokemon('Snorlax', 'Pound')

describe('normal', () => {
  it.each([
    ['Earthquake', 'Levitate'],
    ['Thunderbolt', 'Volt Absorb'],
    ['Thunderbolt', 'Lightning Rod'],
    ['Surf', 'Storm Drain'],
    ['Flamethrower', 'Flash Fire'],
    ['Energy Ball', 'Sap Sipper'],
    ['Boomburst', 'Soundproof'],
    ['Aura Sphere', 'Bulletproof'],
    ['Extreme Speed', 'Armor Tail'],
    ['Spore', 'Insomnia'],
    ['Will-O-Wisp', 'Water Veil'],
    ['Toxic', 'Magic Bounce'],
    ['Glare', 'Good as Gold'],
  ])('uses %s, but not on %s', (move, ability) => {
    const mew = pokemon('Mew', `Pound, ${move}`)
    expect(pickOf('normal', battleOf([mew], [WALL]))).toBe(move)
    expect(pickOf('normal', battleOf([mew], [{ ...WALL, ability }]))).toBe('Pound')
  })

  it('knows that Mold Breaker gets past an ability', () => {
    const breaker = pokemon('Mew', 'Pound, Earthquake', { ability: 'Mold Breaker' })
    const floating = { ...WALL, ability: 'Levitate' }
    expect(pickOf('normal', battleOf([breaker], [floating]))).toBe('Earthquake')
  })

  it('switches out only when it can do nothing', () => {
    const team = [pokemon('Mew', 'Earthquake'), pokemon('Mew', 'Dig'), pokemon('Mew', 'Surf')]
    expect(pickOf('normal', battleOf(team, [WALL]))).toBe('Earthquake')
    expect(pickOf('normal', battleOf(team, [{ ...WALL, ability: 'Levitate' }]))).toBe('switch 3')
  })

  it.each(['Glare', 'Swords Dance', 'Stealth Rock', 'Reflect', 'Spore'])(
    'uses %s once, and then attacks',
    (move) => {
      const battle = battleOf([pokemon('Mew', `Pound, ${move}`)], Array(6).fill(WALL))
      expect(pickOf('normal', battle)).toBe(move)
      battle.step(['move 2', 'move 1'])
      expect(pickOf('normal', battle)).toBe('Pound')
    },
  )

  it('takes a knockout before any status move', () => {
    const mew = pokemon('Mew', 'Spore, Swords Dance, Stealth Rock, Pound')
    expect(pickOf('normal', battleOf([mew], Array(6).fill({ ...WALL, level: 5 })))).toBe('Pound')
  })

  it('lays no hazard for a foe with no reserves, and does not boost under heavy fire', () => {
    const mew = pokemon('Mew', 'Stealth Rock, Swords Dance, Pound')
    expect(pickOf('normal', battleOf([mew], [pokemon('Tyranitar', 'Crunch')]))).toBe('Pound')
  })

  it('heals when it is low, and not before', () => {
    const battle = battleOf(
      [pokemon('Mew', 'Pound, Recover')],
      [pokemon('Snorlax', 'Seismic Toss')],
    )
    const picks = [0, 1, 2].map(() => {
      const pick = pickOf('normal', battle)
      battle.step(['move 1', 'move 1'])
      return pick
    })
    expect(picks).toEqual(['Pound', 'Pound', 'Recover'])
  })

  it('uses Fake Out on its first turn only', () => {
    const battle = battleOf([pokemon('Mew', 'Constrict, Fake Out')], [WALL])
    expect(pickOf('normal', battle)).toBe('Fake Out')
    battle.step(['move 2', 'move 1'])
    expect(pickOf('normal', battle)).toBe('Constrict')
  })
})

it.each([
  ['easy', ['Pound', 'Pound', 'Pound']],
  ['aggressive', ['Harden', 'Strength', 'Strength']],
  ['defensive', ['Strength', 'Recover', 'Strength']],
])('plays %s by its routine', (strategy, expected) => {
  const mew = pokemon('Mew', 'Pound, Strength, Harden, Recover')
  const battle = battleOf(
    [mew],
    [pokemon('Chansey', 'Dragon Rage', { evs: { hp: 252, def: 252 } })],
  )
  const picks = expected.map(() => {
    const pick = pickOf(strategy, battle)
    battle.step([`move ${mew.moves.indexOf(pick) + 1}`, 'move 1'])
    return pick
  })
  expect(picks).toEqual(expected)
})
