import type { Action } from '@tallgrass/battle'
import { legalActions } from '@tallgrass/standard'
import { normalHabit } from '../habits/normal.ts'
import type { View } from '../knowledge/view.ts'
import type { FoeModel } from './playouts.ts'
import { type Budget, search } from './search.ts'

const BUDGET: Budget = { rounds: 5, steps: 1500 }
const ONE_SURPRISE_IN = 6

/** It plays as `normal` does, but now and then its next answer is any at all. */
export const UNKNOWN_FOE: FoeModel = {
  first(side, matchUps) {
    const { dice } = side.battle
    const surprises = dice.chance(1, ONE_SURPRISE_IN)
    return surprises ? dice.pick(legalActions(side)) : normalHabit(side, matchUps)
  },
  later: normalHabit,
}

export function expertChoice(view: View): Action {
  const actions = legalActions(view.side)
  return actions.length === 1 ? actions[0] : search(view, UNKNOWN_FOE, BUDGET)[0].action
}
