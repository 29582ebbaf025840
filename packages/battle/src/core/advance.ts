import type { Entity } from '@tallgrass/engine'
import { type Action, UNDECIDED } from './actions.ts'
import type { Fight } from './fight.ts'
import { firstAble, type Tactics } from './strategy.ts'
import { playTurn, switchBy } from './turn.ts'

/** A battle between machines is a draw after this many turns. */
export const TURN_LIMIT = 300

/** Whether a side has lost the Pokémon that was out, and must send another. */
export function mustReplace(fight: Fight, side: Entity): boolean {
  return fight.side.active[side] === 0
}

/** Records a side's choice: for the coming turn, or at once if it replaces a fainted Pokémon. */
export function decide(fight: Fight, side: Entity, action: Action): void {
  if (mustReplace(fight, side)) switchBy(fight, side, action)
  else fight.side.action[side] = action
}

function replace(fight: Fight, side: Entity, tactics: Tactics | undefined): void {
  if (!tactics || !mustReplace(fight, side)) return
  switchBy(fight, side, tactics.replace ? tactics.replace(fight, side) : firstAble(fight, side))
}

/** Whether the side still has to choose, once any action that it is bound to has been filled in. */
function hasChoice(fight: Fight, side: Entity): boolean {
  const { action, active } = fight.side
  if (action[side] === UNDECIDED && fight.rules.boundAction) {
    action[side] = fight.rules.boundAction(fight, active[side])
  }
  return action[side] === UNDECIDED
}

/**
 * The battle loop: replace, choose, play the turn. A side without tactics is a person's.
 * Returns the side whose person must `decide` next, or 0 once there is a loser or `lastTurn` is over.
 */
export function advance(
  fight: Fight,
  nearTactics: Tactics | undefined,
  farTactics: Tactics | undefined,
  lastTurn: number = nearTactics && farTactics ? TURN_LIMIT : Number.POSITIVE_INFINITY,
): Entity {
  const { near, far } = fight
  while (!fight.loser && fight.turn < lastTurn) {
    if (mustReplace(fight, near) || mustReplace(fight, far)) {
      replace(fight, far, farTactics)
      replace(fight, near, nearTactics)
      if (mustReplace(fight, near)) return near
      if (mustReplace(fight, far)) return far
    }
    const nearChooses = hasChoice(fight, near)
    const farChooses = hasChoice(fight, far)
    if (nearChooses && !nearTactics) return near
    if (farChooses && !farTactics) return far
    if (nearChooses && nearTactics) decide(fight, near, nearTactics.choose(fight, near))
    if (farChooses && farTactics) decide(fight, far, farTactics.choose(fight, far))
    playTurn(fight)
  }
  return 0
}
