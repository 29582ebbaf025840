import { hasTwist, type Move, moveById, Twist } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { type AilmentRules, defineAilments } from '../effects/ailments.ts'
import { hitChance } from '../effects/aim.ts'
import type { FighterStores } from '../effects/components.ts'
import { ATK, boostOf, DEF } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import { landHit, meanHitTenths, rollHits, tellHits } from '../effects/hits.ts'
import type { Mechanics } from '../effects/mechanics.ts'
import {
  baseOfHit,
  criticalOdds,
  currentStat,
  hasStab,
  isPhysical,
  isWeakened,
  mainlineEffectiveness,
} from './damage.ts'
import { baseDamage, finalDamage, HIGHEST_ROLL, LOWEST_ROLL } from './formula.ts'
import { doublesDamage, fixedDamage, powerOf } from './power.ts'
import { isAtHighestStage, mainlineSpeed, mainlineStats, shiftStage } from './stats.ts'

function types(...names: ElementName[]): number[] {
  return names.map((name) => ELEMENTS.indexOf(name))
}

const AILMENTS = defineAilments(false, {
  burn: { toll: 16, immuneTypes: types('Fire') },
  poison: { toll: 8, immuneTypes: types('Poison', 'Steel') },
  toxic: { toll: 16, worsens: true, immuneTypes: types('Poison', 'Steel') },
  paralysis: { loseMove: 25, immuneTypes: types('Electric') },
  sleep: { loseMove: 100, longest: 3 },
  freeze: { loseMove: 100, endsBeforeMove: 20, immuneTypes: types('Ice') },
})
const STAT_NAMES = ['Attack', 'Defense', 'Sp. Atk', 'Sp. Def', 'Speed', 'accuracy', 'evasion']
const STAT_TAGS = ['Atk', 'Def', 'SpA', 'SpD', 'Spe', 'Acc', 'Eva']
const CONFUSION_POWER = 40
const MEAN_ROLL = (LOWEST_ROLL + HIGHEST_ROLL) / 200

export class MainlineMechanics implements Mechanics {
  readonly hasLevels = true
  readonly hasPp = true
  readonly grantsStruggle = false
  readonly followsGames = true
  readonly ailments: AilmentRules = AILMENTS
  readonly statNames: readonly string[] = STAT_NAMES
  readonly statsOf = mainlineStats
  readonly move = moveById
  readonly speed = mainlineSpeed
  readonly effectiveness = mainlineEffectiveness
  readonly shift = shiftStage
  readonly isAtBest = isAtHighestStage
  private readonly scale: number

  constructor(scale: number) {
    this.scale = scale
  }

  likeness(move: Move): string {
    return move.name
  }

  strike(fight: DexFight, user: Entity, target: Entity, move: Move, effectiveness: number): number {
    if (move.fixed !== '') return this.hitFixed(fight, user, target, move)
    if (move.maxHits > 1) return this.hitOften(fight, user, target, move, effectiveness)
    return this.hit(fight, user, target, move, effectiveness, 1)
  }

  private hitFixed(fight: DexFight, user: Entity, target: Entity, move: Move): number {
    const damage = fixedDamage(fight, user, target, move, this.scale)
    return damage > 0 ? landHit(fight, target, move, damage, 1, move.category === 'physical') : 0
  }

  private hitOften(
    fight: DexFight,
    user: Entity,
    target: Entity,
    move: Move,
    effectiveness: number,
  ): number {
    const hits = rollHits(fight.dice, move)
    let removed = 0
    let landed = 0
    while (landed < hits && fight.hp.hp[target] > 0) {
      removed += this.hit(fight, user, target, move, effectiveness, ++landed)
    }
    tellHits(fight, move, landed)
    return removed
  }

  /** Rolls and deals a move's nth hit. */
  private hit(
    fight: DexFight,
    user: Entity,
    target: Entity,
    move: Move,
    effectiveness: number,
    nth: number,
  ): number {
    const { dice } = fight
    const odds = criticalOdds(fight, user, move)
    const critical = odds === 1 || dice.chance(1, odds)
    const roll = dice.between(LOWEST_ROLL, HIGHEST_ROLL)
    const varies = hasTwist(move, Twist.power)
    const doubled = varies && doublesDamage(fight, target, move)
    const power = varies && !doubled ? powerOf(fight, user, target, move, nth) : move.power
    const base = baseOfHit(fight, user, target, move, power, critical)
    const stab = hasStab(fight, user, move)
    const burned = isWeakened(fight, user, move)
    const scale = doubled ? 2 * this.scale : this.scale
    const damage = finalDamage(base, critical, roll, stab, effectiveness, burned, scale)
    const removed = landHit(
      fight,
      target,
      move,
      damage,
      effectiveness,
      isPhysical(fight, user, move),
    )
    if (critical) fight.narrator?.say('A critical hit!')
    return removed
  }

  confusionDamage(fight: DexFight, fighter: Entity): number {
    const { dice } = fight
    const base = baseDamage(
      fight.species.level[fighter],
      CONFUSION_POWER,
      currentStat(fight, fighter, ATK),
      currentStat(fight, fighter, DEF),
    )
    const roll = dice.between(LOWEST_ROLL, HIGHEST_ROLL)
    return finalDamage(base, false, roll, false, 1, false, this.scale)
  }

  strength(fight: DexFight, user: Entity, target: Entity, move: Move): number {
    const effectiveness = mainlineEffectiveness(fight, move, target)
    if (effectiveness === 0) return 0
    const turns = move.timing === 'charge' || move.timing === 'recharge' ? 2 : 1
    const rate = hitChance(fight, user, target, move) / 100 / turns
    if (move.fixed !== '') return rate * fixedDamage(fight, user, target, move, this.scale)
    const hits = meanHitTenths(move) / 10
    const power = powerOf(fight, user, target, move, (hits + 1) / 2)
    const base = baseOfHit(fight, user, target, move, power, false)
    const critical = 1 + 0.5 / criticalOdds(fight, user, move)
    const modifier =
      (hasStab(fight, user, move) ? 1.5 : 1) / (isWeakened(fight, user, move) ? 2 : 1)
    return rate * hits * base * critical * MEAN_ROLL * modifier * effectiveness * this.scale
  }

  rolls(fight: DexFight, user: Entity, target: Entity, move: Move): number[] {
    const effectiveness = mainlineEffectiveness(fight, move, target)
    const doubled = doublesDamage(fight, target, move)
    const power = doubled ? move.power : powerOf(fight, user, target, move, 1)
    const scale = doubled ? 2 * this.scale : this.scale
    const base = baseOfHit(fight, user, target, move, power, false)
    const stab = hasStab(fight, user, move)
    const burned = isWeakened(fight, user, move)
    return Array.from({ length: HIGHEST_ROLL - LOWEST_ROLL + 1 }, (_, index) =>
      move.fixed !== '' && effectiveness > 0
        ? fixedDamage(fight, user, target, move, this.scale)
        : finalDamage(base, false, LOWEST_ROLL + index, stab, effectiveness, burned, scale),
    )
  }

  moveFacts(fight: DexFight, user: Entity, target: Entity, move: Move): string[] {
    const accuracy = move.accuracy > 0 && move.accuracy < 100 ? [`${move.accuracy}% accurate`] : []
    if (move.category === 'status') return accuracy
    if (move.fixed !== '') return ['Fixed damage', ...accuracy]
    return [`Power ${powerOf(fight, user, target || user, move, 1)}`, ...accuracy]
  }

  boostTags(stores: FighterStores, fighter: Entity): string[] {
    return STAT_TAGS.flatMap((tag, stat) => {
      const stage = boostOf(stores, fighter, stat)
      return stage === 0 ? [] : `${tag} ${stage > 0 ? '+' : ''}${stage}`
    })
  }
}
