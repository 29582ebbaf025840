import type { Action } from '@tallgrass/battle'
import { Asked, type BattleSide, isSwitch, legalActions } from '@tallgrass/standard'
import { normalHabit } from '../habits/normal.ts'
import type { View } from '../knowledge/view.ts'
import type { FoeModel } from './playouts.ts'
import { type Budget, type Reluctance, search } from './search.ts'

const BUDGET: Budget = { rounds: 5, steps: 1500 }
const ONE_SURPRISE_IN = 6
/** A turn is spent on a switch only for a gain of this much of a Pokémon. */
const PRICE_OF_A_SWITCH = 0.3

/** It plays as `normal` does, but now and then its next answer is any at all. */
export const UNKNOWN_FOE: FoeModel = {
  first(side, matchUps) {
    const { dice } = side.battle
    const surprises = dice.chance(1, ONE_SURPRISE_IN)
    return surprises ? dice.pick(legalActions(side)) : normalHabit(side, matchUps)
  },
  later: normalHabit,
}

/** Switch after switch is dull to play against, so whoever is brought in makes a move first. */
function reluctanceOf({ asked, out, battle }: BattleSide): Reluctance {
  const isNewcomer = battle.turn > 1 && out.turnsOut <= 1
  const price = isNewcomer ? Infinity : PRICE_OF_A_SWITCH
  return (action) => (asked === Asked.turn && isSwitch(action) ? price : 0)
}

export function expertChoice(view: View): Action {
  const actions = legalActions(view.side)
  return actions.length === 1
    ? actions[0]
    : search(view, UNKNOWN_FOE, BUDGET, reluctanceOf(view.side))[0].action
}
