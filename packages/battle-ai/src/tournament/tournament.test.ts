import { expect, it } from 'vitest'
import { emptyTally, summarise } from './tally.ts'
import { playPairings, prepareTournament, runTournament } from './tournament.ts'

it.each(['mainline', 'arena'])('normal beats random, which beats easy, under %s', (rules) => {
  for (const strategies of [['normal', 'random'] as const, ['random', 'easy'] as const]) {
    const { wins } = runTournament({ rules, strategies, battles: 4000 })
    expect(wins[0]).toBeGreaterThan(wins[1])
  }
})

it('gives the same result however its pairings are split', () => {
  const options = { strategies: ['random', 'normal'], team: 6, battles: 41, seed: 7 } as const
  const tournament = prepareTournament(options)
  const parts = [playPairings(tournament, 9, 21), playPairings(tournament, 0, 9)]
  expect(summarise(parts)).toEqual(runTournament(options))
  expect(summarise(parts).battles).toBe(41)
})

it('draws only Pokémon that are valid for both strategies', () => {
  const { pool } = prepareTournament({ strategies: ['aggressive', 'defensive'] })
  expect(pool.length).toBeGreaterThan(6)
  for (const { moves } of pool) {
    expect(moves.flatMap((move) => move.capabilities)).toEqual(
      expect.arrayContaining(['heal', 'boost']),
    )
  }
})

it('sums up lengths, draws and one-shots', () => {
  const tally = { ...emptyTally(), wins: [2, 1] as [number, number], knockouts: 4, oneShots: 1 }
  for (const turns of [1, 2, 5, 300]) tally.lengths[turns]++
  expect(summarise([tally])).toEqual({
    battles: 4,
    turns: 308,
    wins: [2, 1],
    draws: 1,
    medianTurns: 3.5,
    oneShotRate: 0.25,
  })
})

it('refuses bad options', () => {
  const strategies = ['normal', 'easy'] as const
  expect(() => runTournament({ strategies, level: 0 })).toThrow('1 to 100')
  expect(() => runTournament({ strategies, team: 7 })).toThrow('1 to 6')
  expect(() => runTournament({ strategies, battles: 0 })).toThrow('from 1')
})
