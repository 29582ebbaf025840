import { hasTrait, type Move, Trait } from '@tallgrass/dex'
import type { Dice, Entity } from '@tallgrass/engine'
import { harm } from '../core/fight.ts'
import { Flag } from './components.ts'
import type { DexFight } from './dex-fight.ts'

function isTwoToFive(move: Move): boolean {
  return move.minHits === 2 && move.maxHits === 5
}

/** Two to five hits come at 35, 35, 15 and 15 percent; any other range at even odds. */
export function rollHits(dice: Dice, move: Move): number {
  if (move.minHits === move.maxHits) return move.minHits
  if (!isTwoToFive(move)) return dice.between(move.minHits, move.maxHits)
  const roll = dice.between(1, 100)
  if (roll <= 70) return roll <= 35 ? 2 : 3
  return roll <= 85 ? 4 : 5
}

/** The mean of `rollHits`, in tenths, which keeps it a whole number. */
export function meanHitTenths(move: Move): number {
  return isTwoToFive(move) ? 31 : 5 * (move.minHits + move.maxHits)
}

/** Deals one hit, and returns the HP really removed. */
export function landHit(
  fight: DexFight,
  target: Entity,
  move: Move,
  damage: number,
  effectiveness: number,
  physical: boolean,
): number {
  const spares = hasTrait(move, Trait.spares) && damage >= fight.hp.hp[target]
  fight.narrator?.struck(target, effectiveness)
  const removed = harm(fight, target, spares ? fight.hp.hp[target] - 1 : damage)
  const { flags, taken } = fight.volatile
  const kind = physical ? Flag.struck | Flag.hitPhysically : Flag.struck
  taken[target] = removed
  flags[target] = (flags[target] & ~Flag.hitPhysically) | kind
  return removed
}

/** Takes HP that is neither an attack's damage nor a move's price: recoil, a crash, confusion. */
export function wound(fight: DexFight, fighter: Entity, amount: number): number {
  const removed = harm(fight, fighter, amount)
  if (removed > 0 && fight.mechanics.followsGames) fight.volatile.flags[fighter] |= Flag.wounded
  return removed
}

export function tellHits(fight: DexFight, move: Move, hits: number): void {
  if (move.maxHits > 1) fight.narrator?.say(hits === 1 ? 'It hit once!' : `It hit ${hits} times!`)
}
