import { describe, expect, it, vi } from 'vitest'
import { sweep } from './report.ts'
import { Showdown } from './showdown.ts'
import { anyTeam, randomBattleTeam } from './teams.ts'

const BATTLES = 100

describe('Standard plays as Showdown does', () => {
  it.each([
    ['Random Battle teams', randomBattleTeam],
    ['any move, ability and item on any species', anyTeam],
  ])('with %s', (_, makeTeam) => {
    const { steps, mismatches } = sweep(makeTeam, 1, BATTLES)
    expect(mismatches.join('\n\n')).toBe('')
    // Speed ties cut battles short, and must not cut many.
    expect(steps).toBeGreaterThan(BATTLES * 30)
  })
})

it('prints a mismatch as the shortest script that shows it', () => {
  const { states } = Showdown.prototype
  // This oracle is wrong about any Pokémon that has been hurt.
  const wrong = vi.spyOn(Showdown.prototype, 'states').mockImplementation(function () {
    const isHurt = this.battle.getAllPokemon().some(({ hp, maxhp }) => hp < maxhp)
    return states.call(this).map((side) => (isHurt ? { ...side, active: 9 } : side))
  })
  const [mismatch] = sweep(randomBattleTeam, 4, 1).mismatches
  wrong.mockRestore()
  const { teams, steps } = JSON.parse(mismatch.split('\n\n')[1])
  expect(steps).toHaveLength(1)
  expect(teams.join('\n').match(/^Ability: /gm).length).toBeLessThanOrEqual(3)
  expect(mismatch).toMatch(/^Seed 4\nTallgrass: .*\nShowdown: {2}.*"active":9/)
})
