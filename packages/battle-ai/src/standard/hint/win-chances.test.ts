import { legalActions } from '@tallgrass/standard'
import { expect, it } from 'vitest'
import { battleOf, pokemon } from '../testing.ts'
import { standardWinChances } from './win-chances.ts'

const OPPONENTS = [undefined, 'normal', 'random', 'expert']

it.each(OPPONENTS)('is sure of a battle that ends at once, against %s', (opponent) => {
  const near = pokemon('Shedinja', 'Shadow Sneak, Splash', { teraType: 'Ghost' })
  const battle = battleOf([near], [pokemon('Shedinja', 'Aerial Ace', { teraType: 'Bug' })])
  const chances = standardWinChances(battle.state.sides[0], opponent)
  expect(chances.slice(0, 2)).toEqual([
    { action: 0, chance: 1 },
    { action: 1, chance: 0 },
  ])
  battle.step(['move 1', 'move 1'])
  expect(standardWinChances(battle.state.sides[0], opponent)).toEqual([])
})

it.each(OPPONENTS)('rates every answer, and a stronger team higher, against %s', (opponent) => {
  const teamAt = (level: number) =>
    ['Mew', 'Snorlax', 'Lapras'].map((species) => pokemon(species, 'Surf, Strength', { level }))
  const [weak, strong] = [30, 70].map((level) => {
    const [side] = battleOf(teamAt(level), teamAt(50)).state.sides
    const chances = standardWinChances(side, opponent)
    expect(chances.map(({ action }) => action)).toEqual(legalActions(side))
    return chances.map(({ chance }) => chance)
  })
  expect(Math.min(...weak)).toBeGreaterThanOrEqual(0)
  expect(Math.max(...weak)).toBeLessThan(0.25)
  expect(Math.min(...strong)).toBeGreaterThan(0.75)
  expect(Math.max(...strong)).toBeLessThanOrEqual(1)
})
