import { effectiveness, TYPES } from '@tallgrass/dex'
import type { Dice } from '@tallgrass/engine'
import { type Attack, attacksOf } from './attack-worth.ts'
import type { Plan } from './plan.ts'

/** Below this, an attack of the user's own type has no claim to a place. */
const DECENT_WORTH = 85
/** Each attack's worth is scaled by up to this many percent, so that sets differ. */
const WHIM = 12

function damageByType({ type, worth }: Attack): number[] {
  const attacking = TYPES.indexOf(type)
  return TYPES.map((_, defending) => worth * effectiveness(attacking, defending))
}

/** How much harder it hits each type than the attacks in hand do, and a little for its own worth. */
function gainOf(attack: Attack, best: readonly number[]): number {
  const gains = damageByType(attack).map((damage, type) => Math.max(0, damage - best[type]))
  return gains.reduce((sum, gain) => sum + gain, attack.worth)
}

/** Up to `count` attacks of different types: its own types first, and then what covers most. */
export function pickAttacks(plan: Plan, count: number, dice: Dice): Attack[] {
  let offered = attacksOf(plan).map((attack) => ({
    ...attack,
    worth: (attack.worth * dice.between(100 - WHIM, 100 + WHIM)) / 100,
  }))
  let best = TYPES.map(() => 0)
  const picked: Attack[] = []
  while (picked.length < count && offered.length > 0) {
    const own = offered.filter(
      ({ type, worth }) => plan.form.types.includes(type) && worth >= DECENT_WORTH,
    )
    const rated = (own.length > 0 ? own : offered).map((attack) => ({
      attack,
      gain: gainOf(attack, best),
    }))
    const { attack } = rated.reduce((top, next) => (next.gain > top.gain ? next : top))
    picked.push(attack)
    best = damageByType(attack).map((damage, type) => Math.max(damage, best[type]))
    offered = offered.filter(({ type }) => type !== attack.type)
  }
  return picked
}
