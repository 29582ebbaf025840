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

/** As `decide`, but when both sides must replace, neither Pokémon comes out until both are chosen. */
export function decideInSecret(fight: Fight, side: Entity, action: Action): void {
  const foe = fight.side.foe[side]
  fight.side.action[side] = action
  if (!mustReplace(fight, side) || awaitsReplacement(fight, foe)) return
  for (const each of [fight.near, fight.far]) {
    if (!mustReplace(fight, each)) continue
    switchBy(fight, each, fight.side.action[each])
    fight.side.action[each] = UNDECIDED
  }
}

function awaitsReplacement(fight: Fight, side: Entity): boolean {
  return mustReplace(fight, side) && fight.side.action[side] === UNDECIDED
}

function replace(fight: Fight, side: Entity, tactics: Tactics | undefined): void {
  if (!tactics || !mustReplace(fight, side)) return
  switchBy(fight, side, tactics.replace ? tactics.replace(fight, side) : firstAble(fight, side))
}

/** What a side has decided on or is bound to, or `UNDECIDED` if it still has to choose. */
function settled(fight: Fight, side: Entity, fighter: Entity): Action {
  const action = fight.side.action[side]
  return action === UNDECIDED ? (fight.rules.boundAction?.(fight, fighter) ?? UNDECIDED) : action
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
  const { active } = fight.side
  while (!fight.loser && fight.turn < lastTurn) {
    if (active[near] === 0 || active[far] === 0) {
      replace(fight, far, farTactics)
      replace(fight, near, nearTactics)
      if (awaitsReplacement(fight, near)) return near
      if (mustReplace(fight, far)) return far
    }
    let nearAction = settled(fight, near, active[near])
    let farAction = settled(fight, far, active[far])
    if (nearAction === UNDECIDED && nearTactics === undefined) return near
    if (farAction === UNDECIDED && farTactics === undefined) return far
    if (nearAction === UNDECIDED) nearAction = (nearTactics as Tactics).choose(fight, near)
    if (farAction === UNDECIDED) farAction = (farTactics as Tactics).choose(fight, far)
    playTurn(fight, nearAction, farAction)
  }
  return 0
}
