import type { Fight } from '@tallgrass/battle'
import { type Action, UNDECIDED } from '@tallgrass/battle'
import { legalActions } from './legal-actions.ts'

/** How much an untried reply is worth trying, in UCB1's terms. */
const CURIOSITY = 0.3
const ROUNDS_A_SURPRISE = 4

interface Reply {
  readonly action: Action
  tries: number
  total: number
}

/**
 * The far side's half of a simultaneous choice. In most rounds it makes its obvious attack;
 * in the rest it learns, as a bandit does, which of its moves and switches hurts the most.
 */
export class Replies {
  private readonly replies: readonly Reply[]
  private rounds = 0

  constructor(fight: Fight) {
    const { active } = fight.side
    // A replacement is made in the open, and is not answered in the same turn.
    const actions = active[fight.near] && active[fight.far] ? legalActions(fight, fight.far) : []
    this.replies = actions.map((action) => ({ action, tries: 0, total: 0 }))
  }

  /** The reply for the next round, or `UNDECIDED` to leave it to the playout. */
  next(): Action {
    if (++this.rounds % ROUNDS_A_SURPRISE !== 0) return UNDECIDED
    let chosen = UNDECIDED
    let highest = Number.NEGATIVE_INFINITY
    for (const { action, tries, total } of this.replies) {
      if (tries === 0) return action
      // Square roots are exact in every JavaScript engine, and UCB1's logarithm is not.
      const promise = total / tries + CURIOSITY * Math.sqrt(Math.sqrt(this.rounds) / tries)
      if (promise <= highest) continue
      chosen = action
      highest = promise
    }
    return chosen
  }

  /** `score` is the near side's, so the far side wants it low. */
  learn(action: Action, score: number): void {
    const reply = this.replies.find((one) => one.action === action)
    if (!reply) return
    reply.tries++
    reply.total -= score
  }
}
