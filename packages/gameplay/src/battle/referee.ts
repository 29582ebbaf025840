import {
  type Action,
  ableCount,
  advance,
  beginFight,
  decideInSecret,
  type Fight,
  memberAt,
  PASS,
  type Referee,
  STRUGGLE,
  SWITCH,
  strategyOf,
  UNDECIDED,
  withdraw,
} from '@tallgrass/battle'
import { type Entity, ensure } from '@tallgrass/engine'

function allows(fight: Fight, side: Entity, action: Action): boolean {
  const active = fight.side.active[side]
  if (!Number.isInteger(action) || action < 0) return false
  if (action >= SWITCH) {
    const member = memberAt(fight, side, action - SWITCH)
    return member !== 0 && member !== active && fight.hp.hp[member] > 0
  }
  return (
    active !== 0 && (action < fight.moves.count[active] || action === STRUGGLE || action === PASS)
  )
}

function checkSide(fight: Fight, side: Entity): void {
  const { active, action } = fight.side
  const standing = active[side] ? fight.hp.hp[active[side]] > 0 : ableCount(fight, side) > 0
  ensure(standing, 'a side of its battle has nobody to fight')
  const planned = action[side] === UNDECIDED || allows(fight, side, action[side])
  ensure(planned, 'a side of its battle has chosen the impossible')
}

/** Plays each turn whole, and has a side replace its Pokémon only between turns. */
const WHOLE_TURNS: Referee = {
  begin(fight, hooks) {
    if (hooks.length > 0) throw new Error(`The ${fight.rules.name} rules take no hooks.`)
    beginFight(fight)
  },
  advance: (fight) => advance(fight, strategyOf(fight, fight.near), strategyOf(fight, fight.far)),
  allows,
  decide: decideInSecret,
  end(fight) {
    for (const side of [fight.near, fight.far]) withdraw(fight, side)
  },
  check(fight) {
    for (const side of [fight.near, fight.far]) checkSide(fight, side)
    ensure(
      !strategyOf(fight, fight.far) || fight.side.active[fight.far],
      'its battle has no opponent',
    )
  },
}

export function refereeOf({ rules }: Fight): Referee {
  return rules.referee ?? WHOLE_TURNS
}
