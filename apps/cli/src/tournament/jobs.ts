import {
  type PairResults,
  playEntrant,
  playPairings,
  type Tally,
  type Tournament,
} from '@tallgrass/battle-ai'

/** A tournament cut into batches. A batch gives the same result whichever thread plays it. */
export interface Job<Result> {
  readonly batches: number
  battlesIn(batch: number): number
  play(batch: number): Result
}

export interface JobResults {
  readonly pairings: Tally
  readonly allPairs: PairResults
}

export type JobKind = keyof JobResults

/** Enough for threads to finish together, and for the progress bar to move. */
const MOST_BATCHES = 500

function pairings(tournament: Tournament): Job<Tally> {
  const size = Math.ceil(tournament.pairings / MOST_BATCHES)
  const endOf = (batch: number): number => Math.min((batch + 1) * size, tournament.pairings)
  return {
    batches: Math.ceil(tournament.pairings / size),
    battlesIn: (batch) => Math.min(2 * endOf(batch), tournament.battles) - 2 * batch * size,
    play: (batch) => playPairings(tournament, batch * size, endOf(batch)),
  }
}

function allPairs(tournament: Tournament): Job<PairResults> {
  const { pool, battles } = tournament
  return {
    batches: pool.length,
    battlesIn: (entrant) => battles * (pool.length - entrant - 1),
    play: (entrant) => playEntrant(tournament, entrant),
  }
}

export const JOBS: { readonly [K in JobKind]: (tournament: Tournament) => Job<JobResults[K]> } = {
  pairings,
  allPairs,
}
