import { hasTrait, type Move, Trait } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ableCount, harm } from '../core/fight.ts'
import type { DexFight } from './dex-fight.ts'
import { wound } from './hits.ts'
import { STRUGGLE_ID } from './mechanics.ts'
import { fail, resolveMove } from './resolve-move.ts'
import { Result } from './result.ts'

const CRASH_PERCENT = 50

function costOf(fight: DexFight, user: Entity, move: Move, percent: number): number {
  const exact = (fight.hp.max[user] * percent) / 100
  return Math.max(1, hasTrait(move, Trait.paysMore) ? Math.ceil(exact) : Math.floor(exact))
}

function canRise(fight: DexFight, user: Entity, { effects: [{ stages }] }: Move): boolean {
  return stages.some((stage, stat) => stage > 0 && !fight.mechanics.isAtBest(fight, user, stat))
}

/** A boost that is bought with HP, and only if there is enough of it and something to buy. */
function buyBoost(fight: DexFight, user: Entity, target: Entity, move: Move): Result {
  const cost = costOf(fight, user, move, move.cost)
  if (fight.hp.hp[user] <= cost || !canRise(fight, user, move)) return fail(fight)
  harm(fight, user, cost)
  return resolveMove(fight, user, target, move)
}

function payForAttack(fight: DexFight, user: Entity, move: Move): void {
  const cost = costOf(fight, user, move, move.cost)
  fight.narrator?.tell(user, 'is hurt by the recoil!')
  // Assurance takes no notice of what Struggle costs.
  if (move.id === STRUGGLE_ID) harm(fight, user, cost)
  else wound(fight, user, cost)
}

function crash(fight: DexFight, user: Entity, move: Move): void {
  fight.narrator?.tell(user, 'kept going and crashed!')
  wound(fight, user, costOf(fight, user, move, CRASH_PERCENT))
}

/** Carries out a move that can cost its user HP, whatever damage it deals. */
export function resolveAtCost(fight: DexFight, user: Entity, target: Entity, move: Move): Result {
  const { hp } = fight.hp
  if (move.category === 'status') return buyBoost(fight, user, target, move)
  if (hasTrait(move, Trait.explodes)) harm(fight, user, hp[user])
  const result = resolveMove(fight, user, target, move)
  const landed = result === Result.worked
  if (hp[user] > 0) {
    if (!landed && target && hasTrait(move, Trait.crashes)) crash(fight, user, move)
    const isDue = landed || !hasTrait(move, Trait.paysOnHit)
    if (move.cost > 0 && isDue) payForAttack(fight, user, move)
  }
  const side = fight.member.owner[user]
  if (hasTrait(move, Trait.fallsFirst) && ableCount(fight, side) === 0) {
    fight.battle.loser[fight.entity] = side
  }
  return result
}
