import {
  type PairResults,
  playEntrant,
  playPairings,
  prepareTournament,
  type Tally,
  type Tournament,
  type TournamentOptions,
} from '@tallgrass/battle-ai'
import type { StandardTournamentOptions } from '@tallgrass/battle-ai/standard/trials'

/** A tournament cut into batches. A batch gives the same result whichever thread plays it. */
export interface Job<Result> {
  readonly batches: number
  battlesIn(batch: number): number
  play(batch: number): Result
}

export interface JobResults {
  readonly pairings: Tally
  readonly allPairs: PairResults
  readonly standard: Tally
}

export interface JobOptions {
  readonly pairings: TournamentOptions
  readonly allPairs: TournamentOptions
  readonly standard: StandardTournamentOptions
}

export type JobKind = keyof JobResults

/** Enough for threads to finish together, and for the progress bar to move. */
const MOST_BATCHES = 500

function inPairings(battles: number, play: (from: number, to: number) => Tally): Job<Tally> {
  const count = Math.ceil(battles / 2)
  const size = Math.ceil(count / MOST_BATCHES)
  const endOf = (batch: number): number => Math.min((batch + 1) * size, count)
  return {
    batches: Math.ceil(count / size),
    battlesIn: (batch) => Math.min(2 * endOf(batch), battles) - 2 * batch * size,
    play: (batch) => play(batch * size, endOf(batch)),
  }
}

export function pairingsJob(tournament: Tournament): Job<Tally> {
  return inPairings(tournament.battles, (from, to) => playPairings(tournament, from, to))
}

/** The Standard rules are loaded only for a tournament of theirs. */
export async function standardJob(options: StandardTournamentOptions): Promise<Job<Tally>> {
  const { playStandardPairings } = await import('@tallgrass/battle-ai/standard/trials')
  return inPairings(options.battles, (from, to) => playStandardPairings(options, from, to))
}

export function allPairsJob(tournament: Tournament): Job<PairResults> {
  const { pool, battles } = tournament
  return {
    batches: pool.length,
    battlesIn: (entrant) => battles * (pool.length - entrant - 1),
    play: (entrant) => playEntrant(tournament, entrant),
  }
}

type JobMaker<K extends JobKind> = (options: JobOptions[K]) => Promise<Job<JobResults[K]>>

/** How a worker makes the job that it is to share. */
export const JOBS: { readonly [K in JobKind]: JobMaker<K> } = {
  pairings: async (options) => pairingsJob(prepareTournament(options)),
  allPairs: async (options) => allPairsJob(prepareTournament(options)),
  standard: standardJob,
}
