import { availableParallelism } from 'node:os'
import { DEFAULT_LEVEL } from '@tallgrass/battle/dex'
import {
  prepareTournament,
  STRATEGIES,
  summarise,
  type Tally,
  type TournamentOptions,
  type TournamentResult,
} from '@tallgrass/battle-ai'
import { UsageError } from '../failures.ts'
import { counted, print, printJson, printTable } from '../output.ts'
import { isStandard, rulesOf, SAMPLE_PAIR, strategiesOf } from '../rules.ts'
import { rankAllPairs } from '../tournament/all-pairs.ts'
import { pairingsJob } from '../tournament/jobs.ts'
import { playJob } from '../tournament/play-job.ts'
import { intervalOf, percent } from '../tournament/shares.ts'

export interface TournamentFlags extends Omit<TournamentOptions, 'strategies'> {
  readonly strategies?: string
  readonly rules: string
  readonly workers?: number
  readonly allPairs?: boolean
  readonly out?: string
  readonly teams?: string
  readonly json?: boolean
}

function printResult(strategies: readonly string[], result: TournamentResult): void {
  const { battles, turns, wins, draws, medianTurns, oneShotRate } = result
  const row = (name: string, count: number): (string | number)[] => {
    const interval = intervalOf(count, battles).map((share) => percent(share))
    return [name, count, percent(count / battles), interval.join(' to ')]
  }
  printTable([
    ['Strategy', 'Wins', 'Share', '95% interval'],
    ...strategies.map((name, side) => row(name, wins[side])),
    row('(draws)', draws),
  ])
  print(
    '',
    `${counted(battles, 'battle')}, ${counted(turns, 'turn')}`,
    `Median length: ${counted(medianTurns, 'turn')}`,
    `One-shot rate: ${percent(oneShotRate)} of knockouts`,
  )
}

export async function tournament(given: TournamentFlags): Promise<void> {
  const { json, allPairs, out, teams, workers = availableParallelism(), ...flags } = given
  if (!allPairs && flags.strategies === undefined) {
    throw new UsageError(`Give --strategies, as in ${SAMPLE_PAIR}, or else --all-pairs.`)
  }
  if (!allPairs && out !== undefined) throw new UsageError('--out needs --all-pairs.')
  const known = STRATEGIES.map(({ id }) => id)
  const strategies = strategiesOf(flags.strategies, known)
  const report = (rules: string, tallies: readonly Tally[]): void => {
    const result = summarise(tallies)
    if (json) printJson({ rules, strategies, ...result })
    else printResult(strategies, result)
  }
  if (isStandard(flags)) {
    if (allPairs) throw new UsageError('--all-pairs is for Mainline and Arena. Leave it out.')
    const { playStandard } = await import('../tournament/standard.ts')
    return report('standard', await playStandard({ ...flags, teams }, strategies, workers))
  }
  if (teams !== undefined) throw new UsageError('--teams needs --rules standard.')
  const rules = rulesOf(flags).id
  const options = { level: DEFAULT_LEVEL, team: 1, ...flags, rules, strategies }
  if (allPairs) return rankAllPairs(options, { workers, out, json })
  const job = pairingsJob(prepareTournament(options))
  report(rules, await playJob({ kind: 'pairings', options }, job, workers))
}
