import {
  type FixedRule,
  hasTrait,
  hasTwist,
  type Move,
  type PowerRule,
  speciesByNumber,
  Trait,
  Twist,
} from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { hasBonus, hideoutOf } from '../effects/circumstances.ts'
import { BOOST_COUNT, boostOf, Flag, hasFlag } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'
import { moveFor } from '../effects/mechanics.ts'
import { scaled } from './formula.ts'
import { mainlineSpeed } from './stats.ts'

type Steps = readonly (readonly [from: number, power: number])[]
type Rule = (fight: DexFight, user: Entity, target: Entity, move: Move) => number

// biome-ignore format: a table reads best one to a line
const STEPS = {
  hectograms: [[0, 20], [100, 40], [250, 60], [500, 80], [1000, 100], [2000, 120]],
  weightRatio: [[0, 40], [2, 60], [3, 80], [4, 100], [5, 120]],
  speedRatio: [[0, 40], [1, 60], [2, 80], [3, 120], [4, 150]],
  hpIn48ths: [[0, 200], [2, 150], [5, 100], [10, 80], [17, 40], [33, 20]],
} satisfies Record<string, Steps>

function stepFor(steps: Steps, value: number): number {
  let index = steps.length - 1
  while (steps[index][0] > value) index--
  return steps[index][1]
}

function weightOf(fight: DexFight, fighter: Entity): number {
  return speciesByNumber(fight.species.number[fighter]).weight
}

function speedRatio(fight: DexFight, one: Entity, other: Entity, times: number): number {
  return Math.floor((times * mainlineSpeed(fight, one)) / Math.max(1, mainlineSpeed(fight, other)))
}

function hpShare({ hp }: DexFight, fighter: Entity, whole: number): number {
  return Math.max(1, Math.floor((whole * hp.hp[fighter]) / hp.max[fighter]))
}

/** The games take the share of HP in 4096ths, and round the power to hundredths, a half down. */
function gripOn({ hp }: DexFight, target: Entity, power: number): number {
  const share = Math.floor((4096 * hp.hp[target]) / hp.max[target])
  const hundredths = Math.ceil((100 * power * share) / 4096 - 0.5)
  return Math.max(1, Math.floor(hundredths / 100))
}

const POWER: Readonly<Record<Exclude<PowerRule, 'rising' | 'streak'>, Rule>> = {
  weight: (fight, _, target) => stepFor(STEPS.hectograms, weightOf(fight, target)),
  heavier: (fight, user, target) =>
    stepFor(STEPS.weightRatio, weightOf(fight, user) / weightOf(fight, target)),
  faster: (fight, user, target) => stepFor(STEPS.speedRatio, speedRatio(fight, user, target, 1)),
  slower: (fight, user, target) => Math.min(150, speedRatio(fight, target, user, 25) + 1),
  'user-hp': (fight, user, _, move) => hpShare(fight, user, move.power),
  'target-hp': (fight, _, target, move) => gripOn(fight, target, move.power),
  desperate: (fight, user) => stepFor(STEPS.hpIn48ths, hpShare(fight, user, 48)),
  stages(fight, user, _, move) {
    let raised = 0
    for (let stat = 0; stat < BOOST_COUNT; stat++) raised += Math.max(0, boostOf(fight, user, stat))
    return move.power * (1 + raised)
  },
  fallen({ party, member, hp }, user, _, move) {
    let fallen = 0
    for (let ally = party.first[member.owner[user]]; ally; ally = member.next[ally]) {
      if (hp.hp[ally] === 0) fallen++
    }
    return move.power * (1 + fallen)
  },
}

function streakOf(fight: DexFight, user: Entity, move: Move): number {
  const { streak, lastAction } = fight.volatile
  if (streak[user] === 0) return 0
  return moveFor(fight, user, lastAction[user]) === move ? streak[user] : 0
}

function varyingPower(
  fight: DexFight,
  user: Entity,
  target: Entity,
  move: Move,
  hit: number,
): number {
  const rule = move.powerRule
  if (rule === 'rising') return move.power * hit
  if (rule === 'streak') return move.power << Math.min(2, streakOf(fight, user, move))
  if (rule !== '') return POWER[rule](fight, user, target, move)
  if (!hasBonus(fight, user, target, move)) return move.power
  const elsewhere = move.bonus === 'target-hidden' && hideoutOf(fight, target) !== move.reaches
  return elsewhere ? move.power : 2 * move.power
}

/** The power of a move's nth hit, counted from 1. */
export function powerOf(
  fight: DexFight,
  user: Entity,
  target: Entity,
  move: Move,
  hit: number,
): number {
  return hasTwist(move, Twist.power) ? varyingPower(fight, user, target, move, hit) : move.power
}

/** Against a hidden target, most moves that are stronger there double their damage, not their power. */
export function doublesDamage(fight: DexFight, target: Entity, move: Move): boolean {
  if (move.bonus !== 'target-hidden' || hideoutOf(fight, target) !== move.reaches) return false
  return !hasTrait(moveFor(fight, target, fight.volatile.lastAction[target]), Trait.hidesLow)
}

/** A hit that took nothing is paid back with 1 HP. */
function payback(fight: DexFight, user: Entity, times: number): number {
  if (!hasFlag(fight, user, Flag.struck)) return 0
  return Math.max(1, Math.floor(times * fight.volatile.taken[user]))
}

const FIXED: Readonly<Record<FixedRule, Rule>> = {
  constant: (_fight, _user, _target, move) => move.power,
  level: (fight, user) => fight.species.level[user],
  half: ({ hp }, _, target) => Math.max(1, Math.floor(hp.hp[target] / 2)),
  endeavor: ({ hp }, user, target) => Math.max(0, hp.hp[target] - hp.hp[user]),
  'user-hp': ({ hp }, user) => hp.hp[user],
  knockout: ({ hp }, _, target) => hp.hp[target],
  counter: (fight, user) => payback(fight, user, 2),
  burst: (fight, user) => payback(fight, user, 1.5),
}

/** Damage that is measured in somebody's HP is not scaled: half is half at any scale. */
export function fixedDamage(
  fight: DexFight,
  user: Entity,
  target: Entity,
  move: Move,
  scale: number,
): number {
  if (move.fixed === '') return 0
  const damage = FIXED[move.fixed](fight, user, target, move)
  return move.fixed === 'constant' || move.fixed === 'level' ? scaled(damage, scale) : damage
}
