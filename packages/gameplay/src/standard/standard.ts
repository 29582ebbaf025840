import type { Action, Fight, RuleSet, Strategy } from '@tallgrass/battle'
import {
  STANDARD_STRATEGIES,
  standardTactics,
  standardWinChances,
  type WinChance,
} from '@tallgrass/battle-ai/standard'
import { blaming } from '@tallgrass/engine'
import { Asked, type BattleSide, BUILT_IN, legalActions, TERASTALLIZE } from '@tallgrass/standard'
import { defineStandardRules } from '@tallgrass/standard/game'
import { viewFight } from '../battle/view-battle.ts'
import { isTeraKnown } from './tera-orb.ts'

function chooseBuiltIn({ id }: Strategy, side: BattleSide): Action {
  try {
    return standardTactics(id)(side)
  } catch (error) {
    // Looking ahead runs an author's hooks. One that throws is blamed when it runs in the battle.
    if (side.battle.catalogue === BUILT_IN) throw error
    return legalActions(side)[0]
  }
}

/** An author's strategy chooses moves and switches as under any other rules. */
function choose(strategy: Strategy, fight: Fight, side: BattleSide): Action {
  if (STANDARD_STRATEGIES.includes(strategy.id)) {
    const action = chooseBuiltIn(strategy, side)
    return action < TERASTALLIZE || isTeraKnown(fight.world) ? action : action - TERASTALLIZE
  }
  const legal = legalActions(side)
  if (legal.length === 1 || side.asked === Asked.revival) return legal[0]
  return blaming(strategy.id, () =>
    side.asked === Asked.turn
      ? strategy.choose(fight, side.entity)
      : (strategy.replace?.(fight, side.entity) ?? legal[0]),
  )
}

/** An author's strategy is taken for a person. */
function weigh(side: BattleSide, opponent?: Strategy): WinChance[] {
  const id = STANDARD_STRATEGIES.find((one) => one === opponent?.id)
  return standardWinChances(side, id)
}

/** Even the expert takes a tenth of the time that handing a long game to a worker and back does. */
function isQuick(strategyId: string): boolean {
  return STANDARD_STRATEGIES.includes(strategyId)
}

/** The Standard rules, for `startBattle`. Its Pokémon come from `spawnStandardPokemon`. */
export const standard: RuleSet = defineStandardRules({ choose, weigh, isQuick, view: viewFight })
