import { hasTrait, type Move, Trait } from '@tallgrass/dex'
import { ELEMENTS, type Entity, heal } from '@tallgrass/engine'
import { harm } from '../core/fight.ts'
import { Ailing, ailmentOf, recover } from './ailments.ts'
import { applyEffects } from './apply-effects.ts'
import { hideoutOf, holds } from './circumstances.ts'
import { ACCURACY, boostOf, EVASION, Flag, hasFlag } from './components.ts'
import type { LeagueFight } from './league-fight.ts'
import { hasType } from './mechanics.ts'

const FIRE = ELEMENTS.indexOf('Fire')
const GRASS = ELEMENTS.indexOf('Grass')
const POISON = ELEMENTS.indexOf('Poison')

/** The chance to hit, in percent. */
export function hitChance(fight: LeagueFight, user: Entity, target: Entity, move: Move): number {
  if (move.accuracy === 0) return 100
  if (move.fixed === 'knockout') {
    const { level } = fight.species
    return Math.min(100, Math.max(0, move.accuracy + level[user] - level[target]))
  }
  const toxic = move.category === 'status' && move.effects[0].ailments[0] === 'toxic'
  if (toxic && hasType(fight, user, POISON)) return 100
  const evasion = hasTrait(move, Trait.ignoresStages) ? 0 : boostOf(fight, target, EVASION)
  const stage = boostOf(fight, user, ACCURACY) - evasion
  if (stage === 0) return move.accuracy
  const chance = (move.accuracy * (3 + Math.max(0, stage))) / (3 - Math.min(0, stage))
  return Math.min(100, Math.floor(chance))
}

function fail(fight: LeagueFight): false {
  fight.narrator?.say('But it failed!')
  return false
}

function costOf(fight: LeagueFight, user: Entity, percent: number): number {
  return Math.max(1, Math.floor((fight.hp.max[user] * percent) / 100))
}

/** A shield lasts until it has met an attack. On its first turn it stops status moves too. */
function isBlocked(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  const { shield } = fight.volatile
  const attack = move.category !== 'status'
  if (!attack && !hasFlag(fight, target, Flag.justShielded)) return false
  const guard = fight.mechanics.move(shield[target])
  if (attack) shield[target] = 0
  if (hasTrait(move, Trait.piercing)) return false
  fight.narrator?.affected(target, 'protect')
  fight.narrator?.tell(target, 'protected itself!')
  if (hasTrait(move, Trait.contact)) {
    applyEffects(fight, target, user, guard, guard.backlash)
  }
  return true
}

function forceOf(fight: LeagueFight, move: Move, target: Entity): number {
  if (hasTrait(move, Trait.powder) && hasType(fight, target, GRASS)) return 0
  if (move.category === 'status' && !hasTrait(move, Trait.heedsChart)) return 1
  return fight.mechanics.force(fight, move, target)
}

function misses(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  const hideout = hideoutOf(fight, target)
  if (hideout !== '' && hideout !== move.reaches) return true
  const chance = hitChance(fight, user, target, move)
  return chance < 100 && !fight.dice.chance(chance, 100)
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
}

function connect(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  if (move.needs !== '' && !holds(fight, user, target, move.needs)) return fail(fight)
  const force = move.aimed ? forceOf(fight, move, target) : 1
  if (move.aimed && fight.volatile.shield[target] && isBlocked(fight, user, target, move))
    return false
  if (force === 0) {
    fight.narrator?.effectiveness(target, 0)
    return false
  }
  if (move.aimed && misses(fight, user, target, move)) {
    fight.narrator?.missed(user)
    return false
  }
  if (move.category === 'status') {
    return applyEffects(fight, user, target, move, move.effects) || fail(fight)
  }
  const removed = fight.mechanics.strike(fight, user, target, move, force)
  if (move.fixed === '') fight.narrator?.effectiveness(target, force)
  else if (removed === 0) return fail(fight)
  fight.narrator?.tell(target, `took ${removed} damage.`)
  settleAttack(fight, user, target, move, removed)
  if (move.effects.length > 0) applyEffects(fight, user, target, move, move.effects)
  return true
}

/** Carries out a move that has been announced, with all that it costs. False if it did not work. */
export function resolveMove(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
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
