import { DEFAULT_BATTLES, type Tally } from '@tallgrass/battle-ai'
import { readStandardTeams, type StandardSet } from '@tallgrass/standard/sets'
import { UsageError } from '../failures.ts'
import { readFileAs } from '../files/read.ts'
import { warn } from '../output.ts'
import { standardJob } from './jobs.ts'
import { playJob } from './play-job.ts'

export interface StandardFlags {
  readonly team?: number
  readonly teams?: string
  readonly level?: number
  readonly battles?: number
  readonly seed?: number
}

function teamsIn(file: string): (readonly StandardSet[])[] {
  const { teams, notices } = readFileAs(file, ['team'], (bytes) => readStandardTeams(bytes, file))
  warn(notices)
  return teams.map(({ members }) => members)
}

export async function playStandard(
  { team, teams: file, level, battles = DEFAULT_BATTLES, seed = 1 }: StandardFlags,
  strategies: readonly [string, string],
  workers: number,
): Promise<Tally[]> {
  if (file !== undefined && team !== undefined) {
    throw new UsageError('The teams of --teams play whole. Leave --team out.')
  }
  const teams = file === undefined ? (team ?? 1) : teamsIn(file)
  const options = { strategies, teams, level, battles, seed }
  return playJob({ kind: 'standard', options }, await standardJob(options), workers)
}
