import type { Fight } from '@tallgrass/battle'
import { type Action, randomStrategy, UNDECIDED } from '@tallgrass/battle'
import { type Capability, hasTrait, type Move, moveById, Trait } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { MOVE_SLOTS } from '@tallgrass/pokemon'

function moveAt(fight: Fight, user: Entity, slot: number): Move {
  return moveById(fight.moves.id[user * MOVE_SLOTS + slot])
}

/** The first usable move with a capability, or `UNDECIDED`. */
export function moveWith(fight: Fight, side: Entity, capability: Capability): Action {
  const user = fight.side.active[side]
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    const able = moveAt(fight, user, slot).capabilities.includes(capability)
    if (able && fight.rules.canUse(fight, user, slot)) return slot
  }
  return UNDECIDED
}

function extremeAttack(fight: Fight, side: Entity, sign: 1 | -1, awkward: boolean): Action {
  const user = fight.side.active[side]
  const target = fight.side.active[fight.side.foe[side]]
  let chosen = UNDECIDED
  let highest = Number.NEGATIVE_INFINITY
  for (let slot = 0; slot < fight.moves.count[user]; slot++) {
    const move = moveAt(fight, user, slot)
    if (move.category === 'status' || hasTrait(move, Trait.awkward) !== awkward) continue
    if (!fight.rules.canUse(fight, user, slot)) continue
    const score = sign * fight.rules.expectedDamage(fight, user, target, slot)
    if (score <= highest) continue
    chosen = slot
    highest = score
  }
  return chosen
}

/** Awkward attacks come only for want of another, and any move at all for want of an attack. */
function attack(fight: Fight, side: Entity, sign: 1 | -1): Action {
  let action = extremeAttack(fight, side, sign, false)
  if (action === UNDECIDED) action = extremeAttack(fight, side, sign, true)
  return action === UNDECIDED ? randomStrategy.choose(fight, side) : action
}

export function bestAttack(fight: Fight, side: Entity): Action {
  return attack(fight, side, 1)
}

export function worstAttack(fight: Fight, side: Entity): Action {
  return attack(fight, side, -1)
}
