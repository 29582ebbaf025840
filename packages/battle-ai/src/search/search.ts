import type { Action } from '@tallgrass/battle'
import { Dice, hashText } from '@tallgrass/engine'
import { type BattleState, keyOfState } from './battle-state.ts'
import { legalActions } from './legal-actions.ts'
import { Replies } from './replies.ts'
import { Simulation } from './simulation.ts'

/** Simulated turns for one decision: about 50 ms. A count, so that every machine agrees. */
const SEARCH_TURNS = 50_000
const ROUNDS_A_HEAT = 16
/** A lead in HP breaks ties between wins, and between losses. */
const MARGIN_WEIGHT = 1
/** Of two ways to the same end, the shorter is better. */
const TURN_COST = 0.001
/** A choice is dropped once, by this many standard errors, it cannot gain `NEGLIGIBLE`. */
const CONFIDENCE = 2.5
const NEGLIGIBLE = 0.005
/** A lead of fewer standard errors is more often luck than insight, so the habit stands. */
const LOYALTY = 1

export interface Candidate {
  readonly action: Action
  /** One for each round that it has been played in. */
  readonly scores: number[]
  total: number
}

/**
 * A Monte Carlo expectimax over simultaneous choices. Each round draws a reply for the other side
 * and a stream of rolls, and plays every candidate out against those same two, so that luck
 * cancels when candidates are compared. The rolls are seeded by the position alone.
 */
export class Search {
  candidates: Candidate[]
  private readonly simulation: Simulation
  private readonly replies: Replies
  private readonly seed: number
  private rounds = 0

  constructor(position: BattleState) {
    this.simulation = new Simulation(position)
    const { fight } = this.simulation
    this.replies = new Replies(fight)
    this.seed = hashText(keyOfState(position))
    const actions = legalActions(fight, fight.near)
    this.candidates = actions.map((action) => ({ action, scores: [], total: 0 }))
  }

  get hasBudget(): boolean {
    return this.simulation.turns < SEARCH_TURNS
  }

  get leader(): Candidate {
    return this.candidates.reduce((best, one) => (one.total > best.total ? one : best))
  }

  /** What the side would do without a search, unless that has been dropped. */
  get habit(): Candidate | undefined {
    return this.candidates.find(({ action }) => action === this.simulation.habit)
  }

  playRound(): void {
    const { simulation, leader } = this
    const reply = this.replies.next()
    const dice = Dice.stateFor(this.seed + this.rounds++, 'search')
    for (const candidate of this.candidates) {
      simulation.playOut(candidate.action, reply, dice)
      const { result, margin, fight } = simulation
      const score = result + MARGIN_WEIGHT * margin - TURN_COST * fight.turn
      candidate.scores.push(score)
      candidate.total += score
      if (candidate === leader) this.replies.learn(reply, score)
    }
  }
}

/** How far one's mean score is above the other's, plus this many standard errors. */
function gainOver({ scores, total }: Candidate, other: Candidate, errors: number): number {
  const rounds = scores.length
  const gain = (total - other.total) / rounds
  let squares = 0
  for (let round = 0; round < rounds; round++) {
    const deviation = scores[round] - other.scores[round] - gain
    squares += deviation * deviation
  }
  return gain + (errors * Math.sqrt(squares)) / rounds
}

/** Races the candidates in heats, until one is left or the budget is spent. */
export function bestAction(position: BattleState): Action {
  const search = new Search(position)
  while (search.candidates.length > 1 && search.hasBudget) {
    for (let round = 0; round < ROUNDS_A_HEAT && search.hasBudget; round++) search.playRound()
    const { leader } = search
    search.candidates = search.candidates.filter(
      (candidate) => candidate === leader || gainOver(candidate, leader, CONFIDENCE) > NEGLIGIBLE,
    )
  }
  const { habit, leader } = search
  return habit && gainOver(habit, leader, LOYALTY) > 0 ? habit.action : leader.action
}
