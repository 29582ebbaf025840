import {
  playPairings,
  prepareTournament,
  STRATEGIES,
  summarise,
  type Tally,
  type TournamentOptions,
  type TournamentResult,
} from '@tallgrass/battle/league'
import { counted, print, printJson, printTable, showProgress } from '../output.ts'
import { rulesOf, strategiesOf } from '../rules.ts'

export interface TournamentFlags extends Omit<TournamentOptions, 'strategies'> {
  readonly strategies: string
  readonly rules: string
  readonly json?: boolean
}

/** The pairings are played in up to this many batches, with progress shown after each. */
const BATCHES = 100

function playAll(options: TournamentOptions): TournamentResult {
  const prepared = prepareTournament(options)
  const { pairings, battles } = prepared
  const size = Math.ceil(pairings / BATCHES)
  const tallies: Tally[] = []
  for (let from = 0; from < pairings; from += size) {
    const to = Math.min(from + size, pairings)
    tallies.push(playPairings(prepared, from, to))
    showProgress(Math.min(2 * to, battles), battles)
  }
  return summarise(tallies)
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`
}

function printResult(strategies: readonly string[], result: TournamentResult): void {
  const { battles, turns, wins, draws, medianTurns, oneShotRate } = result
  printTable([
    ['Strategy', 'Wins', 'Share'],
    ...strategies.map((name, side) => [name, wins[side], percent(wins[side] / battles)]),
    ['(draws)', draws, percent(draws / battles)],
  ])
  print(
    '',
    `${counted(battles, 'battle')}, ${counted(turns, 'turn')}`,
    `Median length: ${counted(medianTurns, 'turn')}`,
    `One-shot rate: ${percent(oneShotRate)} of knockouts`,
  )
}

export function tournament({ json, ...flags }: TournamentFlags): void {
  const known = STRATEGIES.map(({ id }) => id)
  const strategies = strategiesOf(flags.strategies, known)
  const rules = rulesOf(flags).id
  const result = playAll({ ...flags, rules, strategies })
  if (json) printJson({ rules, strategies, ...result })
  else printResult(strategies, result)
}
