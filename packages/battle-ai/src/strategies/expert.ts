import type { Action, Fight } from '@tallgrass/battle'
import { defineStrategy } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'
import { keyOfState, readPosition } from '../search/battle-state.ts'
import { bestAction } from '../search/search.ts'
import type { DexStrategy } from './strategies.ts'

const MOST_REMEMBERED = 64

/**
 * The latest decisions, oldest first, for when a hint or an undone command asks for one again.
 * A decision depends on the position alone, so remembering one changes no game.
 */
const remembered = new Map<string, Action>()

/** It only reads the fight, and draws no roll. */
function choose(fight: Fight, side: Entity): Action {
  const position = readPosition(fight, side)
  const key = keyOfState(position)
  const action = remembered.get(key) ?? bestAction(position)
  remembered.set(key, action)
  const [oldest] = remembered.keys()
  if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest)
  return action
}

export const expertStrategy: DexStrategy = defineStrategy({
  id: 'expert',
  slow: true,
  choose,
  replace: choose,
})
