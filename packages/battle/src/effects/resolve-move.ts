import { hasTrait, hasTwist, type Move, Trait, Twist } from '@tallgrass/dex'
import { ELEMENTS, type Entity, heal } from '@tallgrass/engine'
import { harm } from '../core/fight.ts'
import type { Narrator } from '../core/narrator.ts'
import { Ailing, ailmentOf, recover } from './ailments.ts'
import { aim } from './aim.ts'
import { applyEffects } from './apply-effects.ts'
import { holds } from './circumstances.ts'
import type { LeagueFight } from './league-fight.ts'

const FIRE = ELEMENTS.indexOf('Fire')

function fail(fight: LeagueFight): false {
  fight.narrator?.say('But it failed!')
  return false
}

function costOf(fight: LeagueFight, user: Entity, percent: number): number {
  return Math.max(1, Math.floor((fight.hp.max[user] * percent) / 100))
}

/** Drain and recoil count from the HP really removed. */
function settleAttack(
  fight: LeagueFight,
  user: Entity,
  target: Entity,
  move: Move,
  hp: number,
): void {
  const drained = move.drain > 0 ? Math.floor((hp * move.drain) / 100) : 0
  if (drained > 0) {
    heal(fight.world, user, drained)
    fight.narrator?.tell(target, 'had its energy drained!')
  }
  if (move.recoil > 0 && hp >= move.recoil) {
    fight.narrator?.tell(user, 'is hurt by the recoil!')
    harm(fight, user, Math.floor(hp / move.recoil))
  }
  const frozen = ailmentOf(fight, target) === Ailing.freeze && fight.hp.hp[target] > 0
  if (frozen && (move.type === FIRE || hasTrait(move, Trait.thaws))) recover(fight, target)
  applyEffects(fight, user, target, move, move.effects)
}

function tellDamage(
  narrator: Narrator,
  target: Entity,
  move: Move,
  force: number,
  hp: number,
): void {
  if (move.fixed === '') narrator.effectiveness(target, force)
  narrator.tell(target, `took ${hp} damage.`)
}

function connect(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  if (move.needs !== '' && !holds(fight, user, target, move.needs)) return fail(fight)
  const force = move.aimed ? aim(fight, user, target, move) : 1
  if (force === 0) return false
  if (move.category === 'status') {
    return applyEffects(fight, user, target, move, move.effects) || fail(fight)
  }
  const removed = fight.mechanics.strike(fight, user, target, move, force)
  if (removed === 0 && move.fixed !== '') return fail(fight)
  if (fight.narrator !== undefined) tellDamage(fight.narrator, target, move, force, removed)
  if (hasTwist(move, Twist.aftermath) || ailmentOf(fight, target)) {
    settleAttack(fight, user, target, move, removed)
  }
  return true
}

function connectAtCost(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  const { hp } = fight.hp
  const attack = move.category !== 'status'
  if (!attack && move.cost > 0) {
    if (hp[user] <= costOf(fight, user, move.cost)) return fail(fight)
    harm(fight, user, costOf(fight, user, move.cost))
  }
  if (hasTrait(move, Trait.explodes)) harm(fight, user, hp[user])
  const worked = connect(fight, user, target, move)
  const crashed = !worked && hasTrait(move, Trait.crashes)
  if (attack && hp[user] > 0 && (crashed || move.cost > 0)) {
    fight.narrator?.tell(user, crashed ? 'kept going and crashed!' : 'is hurt by the recoil!')
    harm(fight, user, costOf(fight, user, crashed ? 50 : move.cost))
  }
  return worked
}

/** Carries out a move that has been announced, with all that it costs. False if it did not work. */
export function resolveMove(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  if (hasTwist(move, Twist.costs)) return connectAtCost(fight, user, target, move)
  return connect(fight, user, target, move)
}
