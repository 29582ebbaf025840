import { type Move, TYPELESS } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { defineAilments } from '../effects/ailments.ts'
import { hasBonus } from '../effects/circumstances.ts'
import { ATK, boostOf, DEF, SPE, statOf } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import { type DexRules, defineDexRules } from '../effects/dex-rules.ts'
import { landHit, meanHitTenths, rollHits, tellHits } from '../effects/hits.ts'
import { hasType, type Mechanics } from '../effects/mechanics.ts'
import { arenaEffectiveness, CRITICAL_DIVISOR, LARGEST_ROLL, middleDamage } from './damage.ts'
import { arenaLikeness, arenaMove } from './moves.ts'
import { arenaSpeed, arenaStats, currentValue, shiftValue } from './stats.ts'

const STAT_NAMES = ['ATK', 'DEF', 'ATK', 'DEF', 'SPEED']

function middleOf(fight: DexFight, user: Entity, target: Entity, move: Move): number {
  return middleDamage(
    move,
    currentValue(fight, user, ATK),
    statOf(fight, user, ATK),
    currentValue(fight, target, DEF),
    move.type !== TYPELESS && hasType(fight, user, move.type),
    hasBonus(fight, user, target, move),
    arenaEffectiveness(fight, move, target),
  )
}

function rollCritical(fight: DexFight, user: Entity, move: Move): boolean {
  const { dice } = fight
  if (move.critStage > 1) return true
  const speed = arenaSpeed(fight, user)
  if (dice.chance(speed, CRITICAL_DIVISOR)) return true
  return move.critStage === 1 && dice.chance(speed, CRITICAL_DIVISOR)
}

function criticalChance(fight: DexFight, user: Entity, move: Move): number {
  if (move.critStage > 1) return 1
  const plain = Math.max(0, 1 - arenaSpeed(fight, user) / CRITICAL_DIVISOR)
  return 1 - (move.critStage === 1 ? plain * plain : plain)
}

const mechanics: Mechanics = {
  hasLevels: false,
  hasPp: false,
  grantsStruggle: true,
  followsGames: false,
  ailments: defineAilments(true, {
    burn: { toll: 9, endsAfterTurn: 25 },
    poison: { toll: 10, endsAfterTurn: 25 },
    paralysis: { loseMove: 50, endsAfterTurn: 30 },
  }),
  statNames: STAT_NAMES,
  statsOf: arenaStats,
  move: arenaMove,
  likeness: arenaLikeness,
  speed: arenaSpeed,
  effectiveness: arenaEffectiveness,
  shift: shiftValue,
  // Every boost that costs HP raises ATK, which has no maximum.
  isAtBest: () => false,

  strike(fight, user, target, move, effectiveness) {
    const hits = rollHits(fight.dice, move)
    const critical = rollCritical(fight, user, move)
    const roll = fight.dice.between(-LARGEST_ROLL, LARGEST_ROLL)
    const damage = Math.max(1, middleOf(fight, user, target, move) + roll) * (critical ? 2 : 1)
    let removed = 0
    let hit = 0
    for (; hit < hits && fight.hp.hp[target] > 0; hit++) {
      removed += landHit(fight, target, move, damage, effectiveness, move.category === 'physical')
    }
    if (critical) fight.narrator?.say('A critical hit!')
    tellHits(fight, move, hit)
    return removed
  },

  strength(fight, user, target, move) {
    const damage = Math.max(1, middleOf(fight, user, target, move))
    return (damage * meanHitTenths(move) * (1 + criticalChance(fight, user, move))) / 10
  },

  rolls(fight, user, target, move) {
    const lowest = middleOf(fight, user, target, move) - LARGEST_ROLL
    return Array.from({ length: 2 * LARGEST_ROLL + 1 }, (_, index) => Math.max(1, lowest + index))
  },

  shownDamage(fight, user, target, move) {
    if (move.category === 'status' || !target) return undefined
    const rolls = mechanics.rolls(fight, user, target, move)
    return [rolls[0], rolls[rolls.length - 1]]
  },

  moveFacts(fight, user, target, move) {
    const damage = mechanics.shownDamage?.(fight, user, target, move)
    return damage ? [`${damage.join('-')} damage`] : []
  },

  boostTags: (stores, fighter) =>
    [ATK, DEF, SPE].flatMap((stat) => {
      const points = boostOf(stores, fighter, stat)
      return points === 0 ? [] : `${STAT_NAMES[stat]} ${points > 0 ? '+' : ''}${points}`
    }),
}

/** The Arena rules, which have no levels. */
export const arena: DexRules = defineDexRules('arena', 'Arena', mechanics)
