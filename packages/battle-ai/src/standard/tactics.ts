import type { Action } from '@tallgrass/battle'
import { DexError, nameKey, quote } from '@tallgrass/dex'
import { Dice } from '@tallgrass/engine'
import { Asked, type BattleSide } from '@tallgrass/standard'
import { aggressiveHabit, defensiveHabit, easyHabit, randomHabit } from './habits/habits.ts'
import { type Habit, normalHabit } from './habits/normal.ts'
import { seedOf, viewOf } from './knowledge/view.ts'
import { expertChoice } from './search/expert.ts'

/** Answers whatever a side is asked. It changes nothing in the battle, and draws none of its rolls. */
export type StandardTactics = (side: BattleSide) => Action

const EXPERT = 'expert'

const HABITS: ReadonlyMap<string, Habit> = new Map([
  ['random', randomHabit],
  ['easy', easyHabit],
  ['normal', normalHabit],
  ['aggressive', aggressiveHabit],
  ['defensive', defensiveHabit],
])

/** The ids of the strategies that play Standard. */
export const STANDARD_STRATEGIES: readonly string[] = [...HABITS.keys(), EXPERT]

/** How a quick strategy plays, or undefined for the expert. Any other id throws a `DexError`. */
export function habitNamed(strategyId: string): Habit | undefined {
  const id = nameKey(strategyId)
  if (STANDARD_STRATEGIES.includes(id)) return HABITS.get(id)
  throw new DexError(
    `The strategy ${quote(strategyId)} cannot play the Standard rules. ` +
      `Use one of ${STANDARD_STRATEGIES.join(', ')}.`,
  )
}

function checkAsked({ asked, battle, index }: BattleSide): void {
  if (asked !== Asked.nothing && !battle.field.isOver) return
  throw new DexError(`Side ${index + 1} is not asked anything, so it has nothing to choose.`)
}

/** How a built-in strategy plays Standard. Any other id throws a `DexError`. */
export function standardTactics(strategyId: string): StandardTactics {
  const habit = habitNamed(strategyId)
  return (side) => {
    checkAsked(side)
    const view = viewOf(side)
    if (!habit) return expertChoice(view)
    const { dice } = view.side.battle
    dice.script = undefined
    dice.state = Dice.stateFor(side.battle.world.origin.seed ^ seedOf(view.side), 'tactics')
    return habit(view.side, view.matchUps)
  }
}
