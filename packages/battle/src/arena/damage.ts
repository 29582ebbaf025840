import { effectiveness, type Move } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import type { DexFight } from '../effects/dex-fight.ts'
import { meanHitTenths } from '../effects/hits.ts'

export const LARGEST_ROLL = 10
/** The chance of a critical hit is SPEED in this many. */
export const CRITICAL_DIVISOR = 806
/** A multi-hit move is worth this many tenths of a plain hit in all. */
const MULTI_HIT_TENTHS = 12

/** An immunity counts as a resistance. */
export function arenaEffectiveness(fight: DexFight, move: Move, target: Entity): number {
  const { primary, secondary } = fight.element
  return (
    (effectiveness(move.type, primary[target]) || 0.5) *
    (effectiveness(move.type, secondary[target]) || 0.5)
  )
}

/**
 * One hit before its roll. Shares of base ATK are counted in sixths, and everything is kept
 * whole until the one division, so that the floor is exact.
 */
export function middleDamage(
  move: Move,
  attack: number,
  baseAttack: number,
  defence: number,
  stab: boolean,
  bonus: boolean,
  effectiveness: number,
): number {
  const stabSixths = stab ? 3 : 0
  const sixths = stabSixths + (move.recoil ? 2 : 0) - (move.drain ? 2 : 0) + (bonus ? 3 : 0)
  const tenths = meanHitTenths(move)
  const spread = move.maxHits > 1 ? (6 + stabSixths) * (tenths - MULTI_HIT_TENTHS) : 0
  const total = (6 * attack + sixths * baseAttack) * tenths - spread * baseAttack
  const keptPercent = 100 - Math.floor(defence / 4)
  return Math.floor((total * keptPercent * effectiveness) / (6 * tenths * 100))
}
