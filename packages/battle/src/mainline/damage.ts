import { effectiveness, hasTrait, type Move, Trait, TYPELESS } from '@tallgrass/dex'
import { ELEMENTS, Element, type Entity, Species, store, type World } from '@tallgrass/engine'
import { Ailing, ailmentOf } from '../effects/ailments.ts'
import { ATK, boostOf, DEF, Flag, hasFlag, SPA, SPD, statOf } from '../effects/components.ts'
import { hasType } from '../effects/mechanics.ts'
import { baseDamage } from './formula.ts'
import { staged } from './stats.ts'

const WATER = ELEMENTS.indexOf('Water')
const FLYING = ELEMENTS.indexOf('Flying')
/** One hit in this many is critical, by stage. */
const CRITICAL_ODDS = [24, 8, 2, 1]

function forceOnType(world: World, move: Move, target: Entity, type: number): number {
  if (type === FLYING && hasFlag(world, target, Flag.roosting)) return 1
  if (type === WATER && hasTrait(move, Trait.beatsWater)) return 2
  const force = effectiveness(move.type, type)
  return hasTrait(move, Trait.alsoFlying) ? force * effectiveness(FLYING, type) : force
}

export function mainlineForce(world: World, move: Move, target: Entity): number {
  const { primary, secondary } = store(world, Element)
  return (
    forceOnType(world, move, target, primary[target]) *
    forceOnType(world, move, target, secondary[target])
  )
}

export function criticalOdds(world: World, user: Entity, move: Move): number {
  const stage = move.critStage + (hasFlag(world, user, Flag.focused) ? 2 : 0)
  return CRITICAL_ODDS[Math.min(stage, CRITICAL_ODDS.length - 1)]
}

export function hasStab(world: World, user: Entity, move: Move): boolean {
  return move.type !== TYPELESS && hasType(world, user, move.type)
}

export function currentStat(world: World, fighter: Entity, stat: number): number {
  return staged(statOf(world, fighter, stat), boostOf(world, fighter, stat))
}

function isPhysical(world: World, user: Entity, move: Move): boolean {
  if (!hasTrait(move, Trait.usesBetterStat)) return move.category === 'physical'
  return currentStat(world, user, ATK) > currentStat(world, user, SPA)
}

/** A burn halves physical damage, except that of Facade. */
export function isWeakened(world: World, user: Entity, move: Move): boolean {
  if (ailmentOf(world, user) !== Ailing.burn) return false
  return isPhysical(world, user, move) && move.bonus !== 'user-ailing'
}

/** The damage before any modifier. A critical hit ignores the stages that would lessen it. */
export function baseOfHit(
  world: World,
  user: Entity,
  target: Entity,
  move: Move,
  power: number,
  critical: boolean,
): number {
  const physical = isPhysical(world, user, move)
  const source = hasTrait(move, Trait.usesTargetAttack) ? target : user
  const usual = physical ? ATK : SPA
  const attack = hasTrait(move, Trait.usesDefence) ? DEF : usual
  const defence = physical || hasTrait(move, Trait.hitsDefence) ? DEF : SPD
  const attackStage = boostOf(world, source, attack)
  const defenceStage = hasTrait(move, Trait.ignoresStages) ? 0 : boostOf(world, target, defence)
  return baseDamage(
    store(world, Species).level[user],
    power,
    staged(statOf(world, source, attack), critical ? Math.max(0, attackStage) : attackStage),
    staged(statOf(world, target, defence), critical ? Math.min(0, defenceStage) : defenceStage),
  )
}
