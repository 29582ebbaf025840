import { type Circumstance, hasTrait, hasTwist, type Move, Trait, Twist } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS, heal } from '@tallgrass/pokemon'
import type { Narrator } from '../core/narrator.ts'
import { Ailing, ailmentOf, recover } from './ailments.ts'
import { aim, isBlocked } from './aim.ts'
import { applyEffects } from './apply-effects.ts'
import { lacksNeed } from './circumstances.ts'
import { Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { wound } from './hits.ts'
import { Result } from './result.ts'

const FIRE = ELEMENTS.indexOf('Fire')
/** A shield stops a move that needs one of these before the lack of it comes to light. */
const NEEDS_OF_TARGET: readonly (Circumstance | '')[] = [
  'target-asleep',
  'target-poisoned',
  'target-not-higher',
  'shared-type',
]

export function fail(fight: DexFight): Result {
  fight.narrator?.say('But it failed!')
  return Result.failed
}

/** Drain and recoil count from the HP really removed. */
function settleAttack(fight: DexFight, user: Entity, target: Entity, move: Move, hp: number): void {
  const drained = move.drain > 0 ? Math.floor((hp * move.drain) / 100) : 0
  if (drained > 0) {
    heal(fight.world, user, drained)
    fight.narrator?.tell(target, 'had its energy drained!')
  }
  if (move.recoil > 0 && hp >= move.recoil) {
    fight.narrator?.tell(user, 'is hurt by the recoil!')
    wound(fight, user, Math.floor(hp / move.recoil))
  }
  applyEffects(fight, user, target, move, move.effects)
  // It thaws last, so the move that thaws it cannot also burn it.
  const frozen = ailmentOf(fight, target) === Ailing.freeze && fight.hp.hp[target] > 0
  if (frozen && (move.type === FIRE || hasTrait(move, Trait.thaws))) recover(fight, target)
  if (hasTrait(move, Trait.breaksShields) && hasFlag(fight, target, Flag.justShielded)) {
    fight.volatile.streak[target] = 0
  }
}

function tellDamage(
  narrator: Narrator,
  target: Entity,
  move: Move,
  effectiveness: number,
  hp: number,
): void {
  if (move.fixed === '') narrator.effectiveness(target, effectiveness)
  narrator.tell(target, `took ${hp} damage.`)
}

/** Counts one more Stockpile, unless there are three. */
function stocksUp(fight: DexFight, user: Entity): boolean {
  if (hasFlag(fight, user, Flag.stockedFully)) return false
  const { flags } = fight.volatile
  flags[user] |= Flag.stocked | ((flags[user] & (Flag.stocked | Flag.stockedTwice)) << 1)
  return true
}

function useStatusMove(fight: DexFight, user: Entity, target: Entity, move: Move): Result {
  const stockpiles = hasTrait(move, Trait.stockpiles)
  if (stockpiles && !stocksUp(fight, user)) return fail(fight)
  const result = applyEffects(fight, user, target, move, move.effects)
  if (result === Result.failed) return fail(fight)
  return stockpiles ? Result.worked : result
}

function goWithout(fight: DexFight, user: Entity, target: Entity, move: Move): Result {
  const meetsShield = fight.volatile.shield[target] && NEEDS_OF_TARGET.includes(move.needs)
  if (meetsShield && isBlocked(fight, user, target, move)) return Result.excused
  fail(fight)
  return hasTrait(move, Trait.blameless) ? Result.excused : Result.failed
}

/** What comes of a move that has no target, lacks what it needs or meets a shield, if it does. */
function obstacleTo(fight: DexFight, user: Entity, target: Entity, move: Move): Result | undefined {
  if (!target && move.aimed) {
    fight.narrator?.say('But there was no target.')
    const isExcused = hasTrait(move, Trait.blameless) && lacksNeed(fight, user, target, move)
    return isExcused ? Result.excused : Result.failed
  }
  if (lacksNeed(fight, user, target, move)) return goWithout(fight, user, target, move)
  const meetsShield = move.aimed && fight.volatile.shield[target]
  return meetsShield && isBlocked(fight, user, target, move) ? Result.excused : undefined
}

/** Carries out a move that has been announced, but for its price. `target` is 0 if it has fainted. */
export function resolveMove(fight: DexFight, user: Entity, target: Entity, move: Move): Result {
  if (!target || move.needs !== '' || fight.volatile.shield[target]) {
    const obstacle = obstacleTo(fight, user, target, move)
    if (obstacle !== undefined) return obstacle
  }
  const effectiveness = move.aimed ? aim(fight, user, target, move) : 1
  if (effectiveness === 0) return Result.failed
  if (move.category === 'status') return useStatusMove(fight, user, target, move)
  const removed = fight.mechanics.strike(fight, user, target, move, effectiveness)
  if (removed === 0 && move.fixed !== '') return fail(fight)
  if (fight.narrator !== undefined) tellDamage(fight.narrator, target, move, effectiveness, removed)
  if (hasTwist(move, Twist.aftermath) || ailmentOf(fight, target)) {
    settleAttack(fight, user, target, move, removed)
  }
  return Result.worked
}
