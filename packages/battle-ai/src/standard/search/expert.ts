import type { Action } from '@tallgrass/battle'
import { legalActions } from '@tallgrass/standard'
import { normalHabit } from '../habits/normal.ts'
import type { View } from '../knowledge/view.ts'
import { type FoeModel, Playouts } from './playouts.ts'
import { search } from './search.ts'
import { T } from './tuning.ts'

/** It mostly plays as `normal` does, but its next answer may be any. */
export const UNKNOWN_FOE: FoeModel = {
  first(side, matchUps) {
    const { dice } = side.battle
    return dice.chance(T.loose * 100, 100)
      ? dice.pick(legalActions(side))
      : normalHabit(side, matchUps)
  },
  later: normalHabit,
}

export function expertChoice(view: View): Action {
  const actions = legalActions(view.side)
  if (actions.length === 1) return actions[0]
  const playouts = new Playouts(view, UNKNOWN_FOE)
  return search(playouts, actions, playouts.habitOf(view.side))[0].action
}
