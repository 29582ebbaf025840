// All that the built-in moves, abilities, items and conditions import. Authors get the same.
export type { AilmentName } from '@tallgrass/dex'
export {
  BATTLE_STATS,
  type BattleStat,
  type MoveFlag,
  STAGE_NAMES,
  type StageName,
  type Stages,
  TYPE_NAMES,
  type TypeName,
} from '@tallgrass/dex/standard'
export {
  type Definition,
  defineAbility,
  defineBattleHooks,
  defineCondition,
  defineHeldItem,
  defineMove,
} from './define/define.ts'
export type * from './define/definitions.ts'
export { CRASH, DRAIN, type Effect, RECOIL } from './define/effect.ts'
export { RECHARGING, SELF_HIT, type StandardMove } from './define/move.ts'
export { scaled } from './hooks/dispatch.ts'
export type { Cause, Hooks, Stop } from './hooks/hooks.ts'
export { Trait, type TraitName } from './hooks/traits.ts'
export { endAbility, startAbility, swapAbilities } from './rules/abilities.ts'
export { setAilment } from './rules/ailments.ts'
export { obstacleTo } from './rules/aim.ts'
export { chartOf, doublingsOf } from './rules/chart.ts'
export { copyCondition } from './rules/conditions.ts'
export { NO_DAMAGE, recoilFrom, rollDamage, selfDamage } from './rules/damage.ts'
export { settleFaints } from './rules/fainting.ts'
export { weatherOf } from './rules/field.ts'
export { copyStages, transform, unmask } from './rules/forms.ts'
export { checkHalved } from './rules/health.ts'
export { landHits, reportStrike } from './rules/hits.ts'
export { drag } from './rules/impact.ts'
export * from './rules/interruptions.ts'
export {
  belongsTo,
  clingsToItem,
  destroyItem,
  digest,
  eatItem,
  endItem,
  passItem,
  spendItem,
} from './rules/items.ts'
export { borrowMove, fullPp, learnMove, maxPpAt } from './rules/movesets.ts'
export { stagesBy } from './rules/stages.ts'
export { bestStat } from './rules/stats.ts'
export {
  addType,
  effectivenessOf,
  isImmune,
  isImmuneTo,
  isSafeFrom,
  mainTypes,
  setTypes,
} from './rules/types.ts'
export { newUse, strikeLater, takeGo } from './rules/use-move.ts'
export { Went } from './state/cells.ts'
export type { Fighter } from './state/fighter.ts'
export type { ConditionState } from './state/holder.ts'
export type { MoveUse } from './state/move-use.ts'
export { addedType, refresh } from './state/refresh.ts'
export type { BattleSide } from './state/side.ts'
