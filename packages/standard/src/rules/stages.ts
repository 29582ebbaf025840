import { STAGE_NAMES, type StageName, type Stages } from '@tallgrass/dex/standard'
import { tell } from '../hooks/dispatch.ts'
import type { Cause } from '../hooks/hooks.ts'
import { At } from '../hooks/moments.ts'
import { STAGES_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { indexOfStat } from '../state/fighter-state.ts'

export const HIGHEST_STAGE = 6

function withinLimits(stage: number): number {
  return Math.max(-HIGHEST_STAGE, Math.min(HIGHEST_STAGE, stage))
}

/** The part of a change that there is room for. */
function roomFor(fighter: Fighter, stat: StageName, change: number): number {
  const stage = fighter.stage(stat)
  return withinLimits(stage + change) - stage
}

/** A stat at a stage. */
export function atStage(stat: number, stage: number): number {
  if (stage === 0) return stat
  return stage > 0 ? (stat * (2 + stage)) >> 1 : ((stat * 2) / (2 - stage)) | 0
}

function shift(fighter: Fighter, stat: StageName, change: number, source: Fighter): boolean {
  const amount = roomFor(fighter, stat, change)
  const up = amount === 0 ? fighter.stage(stat) > 0 : amount > 0
  fighter.row[STAGES_AT + indexOfStat(stat)] += amount
  fighter.battle.log?.add({ type: 'stage', who: fighter.who, stat, amount, up })
  if (amount === 0) return false
  if (amount > 0) fighter.roseThisTurn = true
  else fighter.fellThisTurn = true
  tell(At.stageChanged, fighter, undefined, stat, amount, source)
  return true
}

function isWatched(fighter: Fighter): boolean {
  if (fighter.hears(At.alterStages) || fighter.hears(At.guardStages)) return true
  return fighter.hears(At.stageChanged) || fighter.hears(At.stagesChanged)
}

/** A change that a hook has set to `undefined` is dropped; one of 0 has met the limit. */
function consult(fighter: Fighter, stages: Stages, source: Fighter, cause: Cause): Stages {
  tell(At.alterStages, fighter, undefined, stages, source, cause)
  for (const key in stages) {
    const stat = key as StageName
    const change = stages[stat]
    stages[stat] = change ? roomFor(fighter, stat, change) : undefined
  }
  tell(At.guardStages, fighter, undefined, stages, source, cause)
  return stages
}

export function changeStages(
  fighter: Fighter,
  changes: Stages,
  source: Fighter,
  cause: Cause,
): boolean {
  fighter.battle.countWork()
  if (fighter.hp === 0 || !fighter.isOut || fighter.side.foe.able === 0) return false
  const stages = isWatched(fighter) ? consult(fighter, { ...changes }, source, cause) : changes
  let changed = false
  for (const key in stages) {
    const change = stages[key as StageName]
    if (change === undefined || (change === 0 && stages === changes)) continue
    if (shift(fighter, key as StageName, change, source)) changed = true
  }
  tell(At.stagesChanged, fighter, undefined, stages, source, cause)
  return changed
}

export function setStages(fighter: Fighter, values: Stages): void {
  for (const [stat, stage] of Object.entries(values)) {
    fighter.row[STAGES_AT + indexOfStat(stat as StageName)] = withinLimits(stage)
  }
  fighter.battle.log?.add({ type: 'stagesSet', who: fighter.who })
}

/** A value for each of these stats. */
export function stagesBy(
  value: (stat: StageName) => number,
  stats: readonly StageName[] = STAGE_NAMES,
): Stages {
  return Object.fromEntries(stats.map((stat) => [stat, value(stat)]))
}
