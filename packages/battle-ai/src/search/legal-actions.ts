import type { Fight } from '@tallgrass/battle'
import { type Action, STRUGGLE, SWITCH, UNDECIDED } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'

function usableMoves(fight: Fight, user: Entity): Action[] {
  const slots = Array.from({ length: fight.moves.count[user] }, (_, slot) => slot)
  const usable = slots.filter((slot) => fight.rules.canUse(fight, user, slot))
  return usable.length > 0 ? usable : [STRUGGLE]
}

/** Every move and then every switch that a side may choose now. A free one may be to stay in. */
export function legalActions(fight: Fight, side: Entity, freeSwitches = false): Action[] {
  const active = fight.side.active[side]
  const bound = active ? (fight.rules.boundAction?.(fight, active) ?? UNDECIDED) : UNDECIDED
  if (bound !== UNDECIDED) return [bound]
  const actions = active ? usableMoves(fight, active) : []
  let action = SWITCH
  for (let member = fight.party.first[side]; member; member = fight.member.next[member]) {
    if ((member !== active || freeSwitches) && fight.hp.hp[member] > 0) actions.push(action)
    action++
  }
  return actions
}
