import { hasTrait, hasTwist, type Move, Trait, Twist } from '@tallgrass/dex'
import { ELEMENTS, type Entity, heal } from '@tallgrass/engine'
import { harm } from '../core/fight.ts'
import type { Narrator } from '../core/narrator.ts'
import { Ailing, ailmentOf, recover } from './ailments.ts'
import { applyEffects } from './apply-effects.ts'
import { hideoutOf, holds } from './circumstances.ts'
import { ACCURACY, boostOf, EVASION, Flag, hasFlag } from './components.ts'
import type { LeagueFight } from './league-fight.ts'
import { hasType } from './mechanics.ts'

const FIRE = ELEMENTS.indexOf('Fire')
const GRASS = ELEMENTS.indexOf('Grass')
const POISON = ELEMENTS.indexOf('Poison')

function knockoutChance(
  { species }: LeagueFight,
  user: Entity,
  target: Entity,
  move: Move,
): number {
  return Math.min(100, Math.max(0, move.accuracy + species.level[user] - species.level[target]))
}

function isSureToxic(fight: LeagueFight, user: Entity, move: Move): boolean {
  return move.effects[0].ailments[0] === 'toxic' && hasType(fight, user, POISON)
}

function stagedChance(move: Move, accuracy: number, evasion: number): number {
  const stage = accuracy - (hasTrait(move, Trait.ignoresStages) ? 0 : evasion)
  const chance = (move.accuracy * (3 + Math.max(0, stage))) / (3 - Math.min(0, stage))
  return Math.min(100, Math.floor(chance))
}

/** The chance to hit, in percent. */
export function hitChance(fight: LeagueFight, user: Entity, target: Entity, move: Move): number {
  if (move.accuracy === 0) return 100
  if (move.fixed === 'knockout') return knockoutChance(fight, user, target, move)
  if (move.category === 'status' && isSureToxic(fight, user, move)) return 100
  const accuracy = boostOf(fight, user, ACCURACY)
  const evasion = boostOf(fight, target, EVASION)
  return accuracy | evasion ? stagedChance(move, accuracy, evasion) : move.accuracy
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

function isOutOfReach(fight: LeagueFight, target: Entity, move: Move): boolean {
  const hideout = hideoutOf(fight, target)
  return hideout !== '' && hideout !== move.reaches
}

function misses(fight: LeagueFight, user: Entity, target: Entity, move: Move): boolean {
  if (hasFlag(fight, target, Flag.charging) && isOutOfReach(fight, target, move)) return true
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

/** The type multiplier of an aimed move, or 0 if it is blocked, shrugged off or misses. */
function aim(fight: LeagueFight, user: Entity, target: Entity, move: Move): number {
  const force = forceOf(fight, move, target)
  if (fight.volatile.shield[target] && isBlocked(fight, user, target, move)) return 0
  if (force === 0) fight.narrator?.effectiveness(target, 0)
  else if (misses(fight, user, target, move)) fight.narrator?.missed(user)
  else return force
  return 0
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
