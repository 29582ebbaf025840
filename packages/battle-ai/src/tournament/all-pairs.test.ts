import { TYPES } from '@tallgrass/dex'
import { expect, it } from 'vitest'
import { playEntrant, rank, shareOf } from './all-pairs.ts'
import { prepareTournament } from './tournament.ts'

it('plays every pair, and ranks species and types', () => {
  const whole = prepareTournament({ strategies: ['normal', 'normal'], battles: 4 })
  const names = ['Magikarp', 'Charizard', 'Tangela', 'Mewtwo']
  const tournament = { ...whole, pool: whole.pool.filter(({ name }) => names.includes(name)) }
  const results = [3, 2, 1, 0].map((entrant) => playEntrant(tournament, entrant)).reverse()
  expect(playEntrant(tournament, 1)).toEqual(results[1])

  const { battles, standings, byType } = rank(tournament, results)
  expect(battles).toBe(24)
  expect(standings.map(({ species, wins, losses }) => [species.name, wins, losses])).toEqual([
    ['Mewtwo', 12, 0],
    ['Charizard', 8, 4],
    ['Tangela', 4, 8],
    ['Magikarp', 0, 12],
  ])
  const share = (a: string, b: string): number | undefined =>
    shareOf(byType[TYPES.indexOf(a)][TYPES.indexOf(b)])
  expect([share('Flying', 'Grass'), share('Grass', 'Fire')]).toEqual([1, 0])
  expect(share('Ice', 'Fire')).toBeUndefined()
})
