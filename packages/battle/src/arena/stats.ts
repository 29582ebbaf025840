import type { DexSpecies, StatTable } from '@tallgrass/dex'
import type { Entity } from '@tallgrass/engine'
import { Ailing, ailmentOf } from '../effects/ailments.ts'
import { ATK, boostOf, DEF, SPE, setBoost, statOf } from '../effects/components.ts'
import type { DexFight } from '../effects/dex-fight.ts'

const LEAST_ATK = 20
const MOST_DEF = 300
const LEAST_SPEED = 2

/** Arena has one ATK and one DEF, so the special stats repeat them. */
export function arenaStats({ baseStats: base }: DexSpecies): StatTable {
  const atk = Math.floor((base.atk + base.spa) / 2)
  const def = Math.floor((base.def + base.spd) / 2)
  return { hp: 3 * base.hp + 300, atk, def, spa: atk, spd: def, spe: base.spe }
}

function bounded(stat: number, value: number): number {
  if (stat === DEF) return Math.min(MOST_DEF, Math.max(1, value))
  return Math.max(stat === ATK ? LEAST_ATK : LEAST_SPEED, value)
}

export function currentValue(fight: DexFight, fighter: Entity, stat: number): number {
  return bounded(stat, statOf(fight, fighter, stat) + boostOf(fight, fighter, stat))
}

export function arenaSpeed(fight: DexFight, fighter: Entity): number {
  const speed = currentValue(fight, fighter, SPE)
  if (ailmentOf(fight, fighter) !== Ailing.paralysis) return speed
  return bounded(SPE, Math.floor(speed / 2))
}

/** A stage is a quarter of the base stat. */
export function shiftValue(
  fight: DexFight,
  fighter: Entity,
  stat: number,
  stages: number,
): boolean {
  const base = statOf(fight, fighter, stat)
  const before = currentValue(fight, fighter, stat)
  const after = bounded(stat, before + Math.trunc((base * stages) / 4))
  if (after !== before) setBoost(fight, fighter, stat, after - base)
  return after !== before
}
