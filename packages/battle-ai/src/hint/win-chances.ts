import type { Action, Tactics } from '@tallgrass/battle'
import { ableCount, type Fight, strategyOf } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'
import { legalActions } from '../search/legal-actions.ts'
import { chanceAfter, driftAgainst } from './drift.ts'
import { Forecast } from './forecast.ts'

/** Simulated turns for one hint: about 50 ms. A count, so that every machine agrees. */
const HINT_TURNS = 40_000
/** It stops sooner, once every chance has a standard error below this. */
const CLOSE_ENOUGH = 0.01
const FEWEST_ROUNDS = 48

/** An action, and how likely it is to win the battle. */
export interface WinChance {
  readonly action: Action
  /** From 0 to 1. A draw counts as half a win. */
  readonly chance: number
}

interface Tally {
  readonly action: Action
  total: number
  squares: number
}

function isSettled({ total, squares }: Tally, rounds: number): boolean {
  const variance = squares / rounds - (total / rounds) ** 2
  return rounds >= FEWEST_ROUNDS && variance / rounds < CLOSE_ENOUGH ** 2
}

function chancesAgainst(fight: Fight, side: Entity, opponent?: Tactics): WinChance[] {
  const forecast = new Forecast(fight, side, opponent)
  const fewest = Math.min(ableCount(fight, fight.near), ableCount(fight, fight.far))
  const drift = driftAgainst(opponent, Math.max(0, fewest - 1))
  const actions = legalActions(fight, side, fight.rules.freeSwitches)
  const tallies = actions.map((action): Tally => ({ action, total: 0, squares: 0 }))
  let rounds = 0
  let turns = 0
  while (turns < HINT_TURNS && !tallies.every((tally) => isSettled(tally, rounds))) {
    for (const tally of tallies) {
      const ending = forecast.playOut(tally.action, rounds)
      const chance = chanceAfter(ending, drift)
      tally.total += chance
      tally.squares += chance ** 2
      turns += Math.max(1, ending.turns)
    }
    rounds++
  }
  return tallies.map(({ action, total }) => ({ action, chance: total / rounds }))
}

/**
 * The estimated chance of winning after each move and switch that a side may choose now, if it
 * follows these hints from then on and nobody uses an item. It only reads the fight, and draws no
 * roll. `opponent` is the strategy that plays the other side; without one, that is a person.
 */
export function winChances(
  fight: Fight,
  side: Entity,
  opponent: Tactics | undefined = strategyOf(fight, fight.side.foe[side]),
): WinChance[] {
  if (fight.loser) return []
  if (fight.rules.referee) return fight.rules.referee.weigh?.(fight, side) ?? []
  try {
    return chancesAgainst(fight, side, opponent)
  } catch (error) {
    if (!opponent) throw error
    // A plug-in's strategy may need more of its game than the copy of the two teams has.
    return chancesAgainst(fight, side)
  }
}
