import { effectiveness, hasTrait, type Move, Trait, TYPELESS } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS } from '@tallgrass/pokemon'
import { Ailing, ailmentOf } from '../effects/ailments.ts'
import { ATK, boostOf, DEF, Flag, hasFlag, SPA, SPD, statOf } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import { hasType } from '../effects/mechanics.ts'
import { primaryNow, secondaryNow } from '../effects/roost.ts'
import { baseDamage } from './formula.ts'
import { staged } from './stats.ts'

const WATER = ELEMENTS.indexOf('Water')
const FLYING = ELEMENTS.indexOf('Flying')
/** One hit in this many is critical, by stage. */
const CRITICAL_ODDS = [24, 8, 2, 1, 1, 1]

const TYPE_COUNT = TYPELESS + 1
/** The type chart in one small block of memory, row by row. */
const CHART = Float32Array.from({ length: TYPE_COUNT ** 2 }, (_, index) =>
  effectiveness(Math.floor(index / TYPE_COUNT), index % TYPE_COUNT),
)
const BENDS_CHART = Trait.beatsWater | Trait.alsoFlying

function forceOnType(move: Move, type: number): number {
  if (type === WATER && hasTrait(move, Trait.beatsWater)) return 2
  const usual = effectiveness(move.type, type)
  return hasTrait(move, Trait.alsoFlying) ? usual * effectiveness(FLYING, type) : usual
}

function bentEffectiveness(fight: DexFight, move: Move, target: Entity): number {
  return (
    forceOnType(move, primaryNow(fight, target)) * forceOnType(move, secondaryNow(fight, target))
  )
}

export function mainlineEffectiveness(fight: DexFight, move: Move, target: Entity): number {
  if (hasTrait(move, BENDS_CHART) || hasFlag(fight, target, Flag.roosting)) {
    return bentEffectiveness(fight, move, target)
  }
  const { primary, secondary } = fight.element
  const row = move.type * TYPE_COUNT
  return CHART[row + primary[target]] * CHART[row + secondary[target]]
}

export function criticalOdds(fight: DexFight, user: Entity, move: Move): number {
  return CRITICAL_ODDS[move.critStage + (hasFlag(fight, user, Flag.focused) ? 2 : 0)]
}

export function hasStab(fight: DexFight, user: Entity, move: Move): boolean {
  return move.type !== TYPELESS && hasType(fight, user, move.type)
}

export function currentStat(fight: DexFight, fighter: Entity, stat: number): number {
  return staged(statOf(fight, fighter, stat), boostOf(fight, fighter, stat))
}

function favoursAttack(fight: DexFight, user: Entity): boolean {
  return currentStat(fight, user, ATK) > currentStat(fight, user, SPA)
}

export function isPhysical(fight: DexFight, user: Entity, move: Move): boolean {
  return move.traits & Trait.usesBetterStat
    ? favoursAttack(fight, user)
    : move.category === 'physical'
}

/** A burn halves physical damage, except that of Facade. */
export function isWeakened(fight: DexFight, user: Entity, move: Move): boolean {
  if (ailmentOf(fight, user) !== Ailing.burn) return false
  return isPhysical(fight, user, move) && move.bonus !== 'user-ailing'
}

/** The damage before any modifier. A critical hit ignores the stages that would lessen it. */
export function baseOfHit(
  fight: DexFight,
  user: Entity,
  target: Entity,
  move: Move,
  power: number,
  critical: boolean,
): number {
  const { traits } = move
  const physical = isPhysical(fight, user, move)
  const source = traits & Trait.usesTargetAttack ? target : user
  const usual = physical ? ATK : SPA
  const attack = traits & Trait.usesDefence ? DEF : usual
  const defence = physical || traits & Trait.hitsDefence ? DEF : SPD
  const attackStage = boostOf(fight, source, attack)
  const defenceStage = traits & Trait.ignoresStages ? 0 : boostOf(fight, target, defence)
  return baseDamage(
    fight.species.level[user],
    power,
    staged(statOf(fight, source, attack), attackStage < 0 && critical ? 0 : attackStage),
    staged(statOf(fight, target, defence), defenceStage > 0 && critical ? 0 : defenceStage),
  )
}
