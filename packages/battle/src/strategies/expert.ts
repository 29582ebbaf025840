import type { Entity } from '@tallgrass/engine'
import type { Action } from '../core/actions.ts'
import type { Fight } from '../core/fight.ts'
import { defineStrategy } from '../core/strategy.ts'
import { keyOfPosition, readPosition } from '../search/position.ts'
import { bestAction } from '../search/search.ts'
import type { LeagueStrategy } from './strategies.ts'

const MOST_REMEMBERED = 64

/**
 * The latest decisions, oldest first, for when a hint or an undone command asks for one again.
 * A decision depends on the position alone, so remembering one changes no game.
 */
const remembered = new Map<string, Action>()

/** It only reads the fight, and draws no roll. */
function choose(fight: Fight, side: Entity): Action {
  const position = readPosition(fight, side)
  const key = keyOfPosition(position)
  const action = remembered.get(key) ?? bestAction(position)
  remembered.set(key, action)
  const [oldest] = remembered.keys()
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest)
  return action
}

export const expertStrategy: LeagueStrategy = defineStrategy({
  id: 'expert',
  slow: true,
  choose,
  replace: choose,
})
