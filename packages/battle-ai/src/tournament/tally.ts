import { TURN_LIMIT } from '@tallgrass/battle'

/** Counts over some battles. Tallies add up, so it does not matter who played which. */
export interface Tally {
  readonly wins: [number, number]
  /** How many battles lasted each number of turns. */
  readonly lengths: number[]
  knockouts: number
  oneShots: number
}

export interface TournamentResult {
  readonly battles: number
  /** In all the battles together. */
  readonly turns: number
  /** For each strategy, in the order given. */
  readonly wins: readonly [number, number]
  readonly draws: number
  readonly medianTurns: number
  /** The share of knockouts, from 0 to 1, that went from full HP to none in one turn. */
  readonly oneShotRate: number
}

export function emptyTally(lastTurn: number = TURN_LIMIT): Tally {
  return { wins: [0, 0], lengths: Array(lastTurn + 1).fill(0), knockouts: 0, oneShots: 0 }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

/** The length of the battle at this index, were they sorted shortest first. */
function lengthAt(lengths: readonly number[], index: number): number {
  let seen = 0
  return lengths.findIndex((count) => {
    seen += count
    return seen > index
  })
}

export function summarise(tallies: readonly Tally[]): TournamentResult {
  const total = (read: (tally: Tally) => number): number => sum(tallies.map(read))
  const [first = emptyTally()] = tallies
  const lengths = first.lengths.map((_, turns) => total((tally) => tally.lengths[turns]))
  const battles = sum(lengths)
  const wins = [total((tally) => tally.wins[0]), total((tally) => tally.wins[1])] as const
  const middle = (battles - 1) / 2
  return {
    battles,
    turns: sum(lengths.map((count, turns) => count * turns)),
    wins,
    draws: battles - sum(wins),
    medianTurns: (lengthAt(lengths, Math.floor(middle)) + lengthAt(lengths, Math.ceil(middle))) / 2,
    oneShotRate: total((tally) => tally.oneShots) / (total((tally) => tally.knockouts) || 1),
  }
}
