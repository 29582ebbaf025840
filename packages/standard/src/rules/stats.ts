import { BATTLE_STATS, type BattleStat } from '@tallgrass/dex/standard'
import { revise, scale } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import type { StandardBattle } from '../state/battle.ts'
import { STAGES_AT, STATS_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { atStage } from './stages.ts'

/** Under Trick Room, a Pokémon's pace is this less its Speed. */
const TOP_SPEED = 10_000
const SPEED = BATTLE_STATS.indexOf('spe')

/** The other defence, while the two are swapped. */
export function afterSwap(fighter: Fighter, stat: BattleStat): BattleStat {
  if ((fighter.traits & Trait.swapsDefences) === 0) return stat
  if (stat === 'def') return 'spd'
  return stat === 'spd' ? 'def' : stat
}

export function stagedStat(fighter: Fighter, stat: BattleStat): number {
  return atStage(fighter.stat(stat), fighter.stage(afterSwap(fighter, stat)))
}

/** The first of its highest stats, by some measure. */
export function bestStat(measure: (stat: BattleStat) => number): BattleStat {
  return BATTLE_STATS.reduce((best, stat) => (measure(stat) > measure(best) ? stat : best))
}

export function speedOf(fighter: Fighter): number {
  const { row } = fighter
  const speed = scale(At.speed, atStage(row[STATS_AT + SPEED], row[STAGES_AT + SPEED]), fighter)
  return fighter.ailment === 'paralysis' && isSlowed(fighter) ? speed >> 1 : speed
}

function isSlowed(fighter: Fighter): boolean {
  return fighter.isOut && !fighter.hasTrait(Trait.ignoresParalysis)
}

export function weightOf(fighter: Fighter): number {
  return Math.max(1, revise(At.weight, fighter.bodyWeight, fighter))
}

export function updatePace(fighter: Fighter): void {
  const speed = speedOf(fighter)
  fighter.pace = (fighter.traits & Trait.reversesSpeed) === 0 ? speed : TOP_SPEED - speed
}

/** Speed counts only as of these updates. Each settles a tie afresh. */
export function updatePaces(battle: StandardBattle): void {
  const near = battle.near.out
  const far = battle.far.out
  if (near.isOut) updatePace(near)
  if (far.isOut) updatePace(far)
  if (near.pace === far.pace) battle.field.tieWinner = battle.random(2)
}
