import { existsSync, mkdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { findRules } from '@tallgrass/battle/dex'
import {
  BATTLES_A_PAIR,
  prepareTournament,
  type Ranking,
  rank,
  shareOf,
  type TournamentOptions,
} from '@tallgrass/battle-ai'
import { Failure, onFile, UsageError } from '../failures.ts'
import { writeNew } from '../files/write.ts'
import { counted, print, printJson, printTable } from '../output.ts'
import { allPairsJob } from './jobs.ts'
import { playJob } from './play-job.ts'
import { rankingCsv } from './ranking-csv.ts'
import { rankingPage } from './ranking-page.ts'
import { percent } from './shares.ts'

export interface AllPairsFlags {
  readonly workers: number
  readonly out?: string
  readonly json?: boolean
}

const DEFAULT_NAME = 'ranking'
const PLACES_SHOWN = 10

/** Checked before the battles, so that a bad path does not waste them. */
function freshFiles(out: string): { csv: string; html: string } {
  const isFolder = /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory())
  const stem = isFolder ? join(out, DEFAULT_NAME) : out.replace(/\.(csv|html)$/i, '')
  const files = { csv: `${stem}.csv`, html: `${stem}.html` }
  const taken = Object.values(files).find((file) => existsSync(file))
  if (taken) throw new Failure(`${taken} already exists. Remove it, or give another --out.`)
  onFile('write', files.csv, () => mkdirSync(dirname(stem), { recursive: true }))
  return files
}

function termsOf({ rules, scale, level, strategies, seed }: TournamentOptions): string {
  const { name, mechanics } = findRules(rules)
  const terms = [
    `${name} rules`,
    mechanics.hasLevels && `level ${level}`,
    scale !== undefined && `damage scale ${scale}`,
    strategies.join(' against '),
    `seed ${seed}`,
  ]
  return `${terms.filter(Boolean).join(', ')}.`
}

function printLeaders({ standings }: Ranking): void {
  const rows = standings
    .slice(0, PLACES_SHOWN)
    .map((one, index) => [`${index + 1}. ${one.species.name}`, one.wins, percent(shareOf(one))])
  printTable([['Pokémon', 'Wins', 'Share'], ...rows])
}

/** Plays every species against every other, and writes the ranking. */
export async function rankAllPairs(given: TournamentOptions, flags: AllPairsFlags): Promise<void> {
  if (given.team !== 1) throw new UsageError('--all-pairs plays one against one. Leave --team out.')
  const options = { ...given, battles: given.battles ?? BATTLES_A_PAIR }
  const tournament = prepareTournament(options)
  const species = tournament.pool.length
  if (species < 2) throw new UsageError('Only 1 Pokémon can use both strategies. Raise the level.')
  const files = freshFiles(flags.out || DEFAULT_NAME)
  const results = await playJob(
    { kind: 'allPairs', options },
    allPairsJob(tournament),
    flags.workers,
  )
  const ranking = rank(tournament, results)
  writeNew(files.csv, rankingCsv(ranking))
  writeNew(files.html, rankingPage(ranking, termsOf(options)))
  const { rules, strategies } = options
  if (flags.json)
    return printJson({ rules, strategies, species, battles: ranking.battles, ...files })
  printLeaders(ranking)
  print('', `${species} species, ${counted(ranking.battles, 'battle')}`)
  print(`Wrote ${files.csv} and ${files.html}`)
}
