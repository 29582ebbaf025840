import type { DexSpecies, StatTable } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { Ailing, ailmentOf } from '../effects/ailments.ts'
import { boostOf, SPE, setBoost, statOf } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'

/** 31 IVs, and a quarter of 85 EVs. */
const TRAINING = 52
const HIGHEST_STAGE = 3

export function mainlineStats({ baseStats: base }: DexSpecies, level: number): StatTable {
  const grown = (stat: number): number => Math.floor(((2 * stat + TRAINING) * level) / 100)
  return {
    // Only Shedinja has a base HP of 1, and it never has more.
    hp: base.hp === 1 ? 1 : grown(base.hp) + level + 10,
    atk: grown(base.atk) + 5,
    def: grown(base.def) + 5,
    spa: grown(base.spa) + 5,
    spd: grown(base.spd) + 5,
    spe: grown(base.spe) + 5,
  }
}

/** Each stage up adds half of the stat; each stage down adds a half to its divisor. */
function shifted(stat: number, stage: number): number {
  return (stage > 0 ? (stat * (2 + stage)) / 2 : (stat * 2) / (2 - stage)) | 0
}

export function staged(stat: number, stage: number): number {
  return stage === 0 ? stat : shifted(stat, stage)
}

export function mainlineSpeed(fight: DexFight, fighter: Entity): number {
  const speed = staged(statOf(fight, fighter, SPE), boostOf(fight, fighter, SPE))
  return ailmentOf(fight, fighter) === Ailing.paralysis ? speed >> 1 : speed
}

export function isAtHighestStage(fight: DexFight, fighter: Entity, stat: number): boolean {
  return boostOf(fight, fighter, stat) === HIGHEST_STAGE
}

/** One stage a use, however many the data names. */
export function shiftStage(
  fight: DexFight,
  fighter: Entity,
  stat: number,
  stages: number,
  fully: boolean,
): boolean {
  const before = boostOf(fight, fighter, stat)
  const after = fully ? HIGHEST_STAGE : before + Math.sign(stages)
  if (after === before || Math.abs(after) > HIGHEST_STAGE) return false
  setBoost(fight, fighter, stat, after)
  return true
}
