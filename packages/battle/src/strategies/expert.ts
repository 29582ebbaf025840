import type { Entity } from '@tallgrass/engine'
import type { Action } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { defineStrategy } from '../core/strategy.ts'
import { keyOfPosition, readPosition } from '../search/position.ts'
import { bestAction } from '../search/search.ts'
import type { LeagueStrategy } from './strategies.ts'

/** What the expert does in one position. It is plain JSON, so a worker can send it. */
export interface Decision {
  readonly key: string
  readonly action: Action
}

const MOST_REMEMBERED = 64

/** A decision depends on the position alone, so remembering one changes no game. Oldest first. */
const remembered = new Map<string, Action>()

function remember({ key, action }: Decision): void {
  remembered.delete(key)
  remembered.set(key, action)
  const [oldest] = remembered.keys()
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest)
}

/** What the expert would do for a side now. It only reads the fight, and draws no roll. */
export function expertDecision(fight: Fight, side: Entity): Decision {
  const position = readPosition(fight, side)
  const key = keyOfPosition(position)
  const decision = { key, action: remembered.get(key) ?? bestAction(position) }
  remember(decision)
  return decision
}

/** The latest decisions that the expert made in this thread, for `primeExpert` in another. */
export function expertDecisions(): Decision[] {
  return [...remembered].map(([key, action]) => ({ key, action }))
}

/** Hands over decisions from a worker, so that the expert need not search for them here. */
export function primeExpert(decisions: readonly Decision[]): void {
  for (const decision of decisions) remember(decision)
}

function choose(fight: Fight, side: Entity): Action {
  return expertDecision(fight, side).action
}

export const expertStrategy: LeagueStrategy = defineStrategy({
  id: 'expert',
  choose,
  replace: choose,
})
