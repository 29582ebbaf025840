import { hasTrait, type Move, Trait } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import { applyEffects } from './apply-effects.ts'
import { hideoutOf } from './circumstances.ts'
import { ACCURACY, boostOf, EVASION, Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'
import { hasType } from './mechanics.ts'

const GRASS = ELEMENTS.indexOf('Grass')
const POISON = ELEMENTS.indexOf('Poison')

function knockoutChance({ species }: DexFight, user: Entity, target: Entity, move: Move): number {
  return Math.min(100, Math.max(0, move.accuracy + species.level[user] - species.level[target]))
}

function isSureToxic(fight: DexFight, user: Entity, move: Move): boolean {
  return move.effects[0].ailments[0] === 'toxic' && hasType(fight, user, POISON)
}

function stagedChance(move: Move, accuracy: number, evasion: number): number {
  const stage = accuracy - (hasTrait(move, Trait.ignoresStages) ? 0 : evasion)
  const chance = (move.accuracy * (3 + Math.max(0, stage))) / (3 - Math.min(0, stage))
  return Math.min(100, Math.floor(chance))
}

/** The chance to hit, in percent. */
export function hitChance(fight: DexFight, user: Entity, target: Entity, move: Move): number {
  if (move.accuracy === 0) return 100
  if (move.fixed === 'knockout') return knockoutChance(fight, user, target, move)
  if (move.category === 'status' && isSureToxic(fight, user, move)) return 100
  const accuracy = boostOf(fight, user, ACCURACY)
  const evasion = boostOf(fight, target, EVASION)
  return accuracy | evasion ? stagedChance(move, accuracy, evasion) : move.accuracy
}

function effectivenessOf(fight: DexFight, move: Move, target: Entity): number {
  if (hasTrait(move, Trait.powder) && hasType(fight, target, GRASS)) return 0
  if (move.category === 'status' && !hasTrait(move, Trait.heedsChart)) return 1
  return fight.mechanics.effectiveness(fight, move, target)
}

function isOutOfReach(fight: DexFight, user: Entity, target: Entity, move: Move): boolean {
  const hideout = hideoutOf(fight, target)
  if (hideout === '' || hideout === move.reaches) return false
  return !(move.category === 'status' && isSureToxic(fight, user, move))
}

/**
 * A shield lasts until it has met an attack. On its first turn, most kinds stop status moves too.
 */
export function isBlocked(fight: DexFight, user: Entity, target: Entity, move: Move): boolean {
  const { shield } = fight.volatile
  const guard = fight.mechanics.move(shield[target])
  if (isOutOfReach(fight, user, target, move)) return false
  if (move.category !== 'status') shield[target] = 0
  else if (!hasFlag(fight, target, Flag.justShielded)) return false
  else if (hasTrait(guard, Trait.stopsAttacksOnly)) return false
  if (hasTrait(move, Trait.piercing)) return false
  fight.narrator?.affected(target, 'protect')
  fight.narrator?.tell(target, 'protected itself!')
  if (hasTrait(move, Trait.contact)) applyEffects(fight, target, user, guard, guard.backlash)
  return true
}

function misses(fight: DexFight, user: Entity, target: Entity, move: Move): boolean {
  if (hasFlag(fight, target, Flag.charging) && isOutOfReach(fight, user, target, move)) return true
  const chance = hitChance(fight, user, target, move)
  return chance < 100 && !fight.dice.chance(chance, 100)
}

/** The type multiplier of an aimed move, or 0 if it is shrugged off or misses. */
export function aim(fight: DexFight, user: Entity, target: Entity, move: Move): number {
  const effectiveness = effectivenessOf(fight, move, target)
  if (effectiveness === 0) fight.narrator?.effectiveness(target, 0)
  else if (misses(fight, user, target, move)) fight.narrator?.missed(user)
  else return effectiveness
  return 0
}
