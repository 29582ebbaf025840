import { advance } from '@tallgrass/battle'
import { restart } from '@tallgrass/battle/dex'
import { type DexSpecies, TYPES } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import type { Tournament } from './tournament.ts'

/** Once on each side. */
export const BATTLES_A_PAIR = 2

/** How one entrant did against each that follows it in the pool. */
export interface PairResults {
  readonly wins: number[]
  readonly losses: number[]
}

export interface Score {
  wins: number
  draws: number
  losses: number
}

export interface Standing extends Score {
  readonly species: DexSpecies
  readonly moves: readonly string[]
}

export interface Ranking {
  readonly battles: number
  /** Best first. */
  readonly standings: readonly Standing[]
  /** `byType[a][b]` is how species with type a did against those with type b. */
  readonly byType: readonly (readonly Score[])[]
}

/** The share of battles won, with a draw as a half; undefined if there were none. */
export function shareOf({ wins, draws, losses }: Score): number | undefined {
  const battles = wins + draws + losses
  return battles > 0 ? (wins + draws / 2) / battles : undefined
}

/**
 * Plays one entrant of a one-against-one tournament against all that follow it, `battles` times
 * each, trading sides and strategies. The result depends only on the seed and the entrant.
 */
export function playEntrant(tournament: Tournament, entrant: number): PairResults {
  const { pool, scratch, strategies, battles, seed } = tournament
  const { fight } = scratch
  const own = [pool[entrant]]
  const results: PairResults = { wins: [], losses: [] }
  fight.dice.state = Dice.stateFor(seed, `entrant ${entrant}`)
  for (const build of pool.slice(entrant + 1)) {
    const other = [build]
    let wins = 0
    let losses = 0
    for (let leg = 0; leg < battles; leg++) {
      const near = leg % 2 === 0
      restart(scratch, near ? own : other, near ? other : own)
      advance(fight, strategies[0], strategies[1])
      if (fight.loser === (near ? fight.far : fight.near)) wins++
      else if (fight.loser) losses++
    }
    results.wins.push(wins)
    results.losses.push(losses)
  }
  return results
}

function emptyScore(): Score {
  return { wins: 0, draws: 0, losses: 0 }
}

function credit(score: Score, wins: number, draws: number, losses: number): void {
  score.wins += wins
  score.draws += draws
  score.losses += losses
}

/** `results` holds what `playEntrant` gave for each entrant, in order. */
export function rank({ pool, battles }: Tournament, results: readonly PairResults[]): Ranking {
  const byType = TYPES.map(() => TYPES.map(emptyScore))
  const standings = pool.map(({ species, moves }) => ({
    species,
    moves: moves.map(({ name }) => name),
    ...emptyScore(),
  }))
  const record = (one: Standing, other: Standing, wins: number, losses: number): void => {
    const draws = battles - wins - losses
    credit(one, wins, draws, losses)
    for (const own of one.species.types) {
      for (const theirs of other.species.types) credit(byType[own][theirs], wins, draws, losses)
    }
  }
  for (const [entrant, { wins, losses }] of results.entries()) {
    for (const [index, other] of standings.slice(entrant + 1).entries()) {
      record(standings[entrant], other, wins[index], losses[index])
      record(other, standings[entrant], losses[index], wins[index])
    }
  }
  standings.sort((a, b) => b.wins - b.losses - (a.wins - a.losses))
  return { battles: (battles * pool.length * (pool.length - 1)) / 2, standings, byType }
}
