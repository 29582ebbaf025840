import { TYPE_NAMES } from '@tallgrass/dex/standard'
import { ask, chain, inParts, partsAt, revise, scale, scaled } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
import { atStage } from './stages.ts'
import { afterSwap } from './stats.ts'
import { effectivenessOf } from './types.ts'

/** In place of an amount, for a move that deals none. */
export const NO_DAMAGE = -1
/** A hit does from 100% down to 85% of its damage. */
export const ROLLS = 16

/** One hit in so many is critical, at each stage. */
const CRITICAL_ODDS = [24, 8, 2, 1]
const TERA_POWER = 60
const STELLAR_BONUS = 4915 / 4096
const MOST_DOUBLINGS = 6

function stellarBit(move: MoveUse): number {
  return 1 << TYPE_NAMES.indexOf(move.type)
}

/** Terastallization raises a weak move of the right type, unless it is quick or its power varies. */
function hasTeraFloor(move: MoveUse): boolean {
  const { user, facts } = move
  const isStellar = user.teraType === 'Stellar'
  if (isStellar ? user.stellarSpent & stellarBit(move) : !user.hasType(move.type)) return false
  const varies = facts.rules.basePower !== undefined && (move.power === 0 || move.power === 150)
  return facts.priority <= 0 && facts.hits === 1 && !varies
}

function finalPower(move: MoveUse, base: number): number {
  move.basePower = base
  const parts = partsAt(At.power, move.user, move.target, move)
  const own = move.facts.rules.powerFactor?.(move)
  const power = Math.max(1, inParts(base, typeof own === 'number' ? chain(parts, own) : parts))
  return power < TERA_POWER && move.user.terastallized && hasTeraFloor(move) ? TERA_POWER : power
}

function attackOf(move: MoveUse): number {
  const { user, target, facts } = move
  const owner = facts.rules.usesTargetAttack ? target : user
  const stat = facts.attackStat ?? (move.category === 'physical' ? 'atk' : 'spa')
  // Where the defences are swapped, Body Press keeps its stat and takes the other's stage.
  const staged = afterSwap(user, stat)
  let stage = owner.stage(staged)
  if (stage < 0 && move.critical) stage = 0
  if (stage !== 0 && staged !== 'spd' && isUnaware(target)) stage = 0
  const innate = scale(At.innateAttack, atStage(owner.stat(stat), stage), user, undefined, move)
  return scale(At.attack, innate, user, target, move)
}

export function isUnaware(fighter: Fighter): boolean {
  return fighter.hasTrait(Trait.ignoresStages) && fighter.hp > 0
}

function defenceOf(move: MoveUse): number {
  const { user, target, defenceStat } = move
  let stage = target.stage(defenceStat)
  if (stage > 0 && move.critical) stage = 0
  if (stage !== 0 && (move.flags.ignoresStages || isUnaware(user))) stage = 0
  const staged = atStage(target.stat(afterSwap(target, defenceStat)), stage)
  const innate = scale(At.innateDefence, staged, target, undefined, move)
  return scale(At.defence, innate, target, undefined, move)
}

function baseDamage(level: number, power: number, attack: number, defence: number): number {
  const levelFactor = (((2 * level) / 5) | 0) + 2
  return (((levelFactor * power * attack) / (Math.max(1, defence) * 50)) | 0) + 2
}

function atRoll(damage: number, roll: number): number {
  return ((damage * (100 - roll)) / 100) | 0
}

/** Each type has its Stellar boost once, except for Terapagos. */
function stellarBonus(move: MoveUse, isOwnType: boolean): number {
  const { user } = move
  if (user.stellarSpent & stellarBit(move) && !move.stellarBoosted) return isOwnType ? 1.5 : 1
  move.stellarBoosted = true
  if (user.form.name !== 'Terapagos-Stellar') user.stellarSpent |= stellarBit(move)
  return isOwnType ? 2 : STELLAR_BONUS
}

function sameTypeBonus(move: MoveUse): number {
  const { user, type } = move
  if (type === 'Typeless') return 1
  const hasType = user.hasType(type)
  if (!user.terastallized) return hasType ? revise(At.sameTypeBonus, 1.5, user, move) : 1
  if (user.teraType === 'Stellar') return stellarBonus(move, hasType)
  const hadType = user.naturalTypes.includes(type)
  if (!hasType) return hadType ? 1.5 : 1
  return revise(At.sameTypeBonus, hadType ? 2 : 1.5, user, move)
}

function isWeakenedByBurn({ user, category, name }: MoveUse): boolean {
  if (user.ailment !== 'burn' || category !== 'physical') return false
  return name !== 'Facade' && !user.hasTrait(Trait.ignoresBurn)
}

/** The games' modifiers, in their order. `roll` is from 0, for the most damage, to 15. */
export function damageAt(move: MoveUse, basePower: number, roll: number): number {
  const { user, target } = move
  const power = finalPower(move, basePower)
  let damage = baseDamage(user.level, power, attackOf(move), defenceOf(move))
  if (move.echoes && move.hit > 1) damage = scaled(damage, 0.25)
  damage = scale(At.weatherDamage, damage, user, undefined, move)
  if (move.critical) damage += damage >> 1
  damage = scaled(atRoll(damage, roll), sameTypeBonus(move))
  const doublings = Math.max(-MOST_DOUBLINGS, Math.min(MOST_DOUBLINGS, effectivenessOf(move)))
  move.effectiveness = doublings
  damage = doublings >= 0 ? damage << doublings : damage >> -doublings
  if (isWeakenedByBurn(move)) damage = scaled(damage, 0.5)
  return Math.max(1, scale(At.damage, damage, user, target, move))
}

/** The power of this hit before abilities and items, or 0 if it has none. */
export function basePowerOf(move: MoveUse): number {
  const power = move.facts.rules.basePower?.(move) ?? move.power
  return power > 0 ? Math.max(1, Math.floor(power)) : 0
}

/** One hit in so many is critical. */
export function criticalOdds(move: MoveUse): number {
  const stage = revise(At.critStage, move.facts.critStage, move.user, move)
  return move.flags.alwaysCritical ? 1 : CRITICAL_ODDS[Math.max(0, Math.min(3, stage))]
}

function isCritical(move: MoveUse): boolean {
  const { battle, target } = move
  return battle.chance(1, criticalOdds(move)) && !ask(At.blocksCritical, target, undefined, move)
}

/** Rolls the damage of one hit on a target that is not immune, or gives `NO_DAMAGE`. */
export function rollDamage(move: MoveUse): number {
  const fixed = move.facts.rules.fixedDamage?.(move)
  if (fixed !== undefined) return fixed
  const power = basePowerOf(move)
  if (power === 0) return NO_DAMAGE
  move.critical = isCritical(move)
  return damageAt(move, power, move.user.battle.random(ROLLS))
}

/** A typeless blow that a Pokémon deals itself, which no ability or item changes. */
export function selfDamage(fighter: Fighter, power: number): number {
  const attack = atStage(fighter.stat('atk'), fighter.stage('atk'))
  const defence = atStage(fighter.stat(afterSwap(fighter, 'def')), fighter.stage('def'))
  const damage = baseDamage(fighter.level, power, attack, defence)
  return Math.max(1, atRoll(damage, fighter.battle.random(ROLLS)))
}

export function recoilFrom(move: MoveUse, damage: number): number {
  const { rules, recoil } = move.facts
  if (rules.recoilFrom) return rules.recoilFrom(move, damage)
  // The nudge is for products such as 150 x 0.33, which floats leave just short of a half.
  return recoil === 0 ? 0 : Math.max(1, Math.round(damage * recoil + 1e-9))
}
