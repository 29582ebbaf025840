// The Standard rules' part of `tallgrass/battle`. Everything here is a promise to later versions.
export type { AilmentName } from '@tallgrass/dex'
export type {
  BattleStat,
  Form,
  MoveFlag,
  StageName,
  Stages,
  TypeName,
} from '@tallgrass/dex/standard'
export { type Frame, type Recording, recordingOf } from '@tallgrass/engine'
export type { Definition } from '../define/define.ts'
export type {
  AbilityDefinition,
  ConditionDefinition,
  HeldItemDefinition,
  MoveDefinition,
  SideEffect,
} from '../define/definitions.ts'
export type { Effect } from '../define/effect.ts'
export type { StandardMove } from '../define/move.ts'
export type {
  Cause,
  Hooks,
  Stop,
} from '../hooks/hooks.ts'
export type { TraitName } from '../hooks/traits.ts'
export { createBattle, type StandardBattleOptions } from '../program/create-battle.ts'
export { extraNames } from '../program/read-team.ts'
export type { ScriptedBattle } from '../program/scripted-battle.ts'
export {
  type ExtraNames,
  readStandardTeams,
  type StandardSet,
  type StandardTeam,
  type StandardTeamFile,
  writeStandardTeams,
} from '../sets/index.ts'
export type { StandardBattle } from '../state/battle.ts'
export type { Field } from '../state/field.ts'
export type { Fighter } from '../state/fighter.ts'
export type { ConditionState } from '../state/holder.ts'
export type { MoveUse } from '../state/move-use.ts'
export type { BattleSide } from '../state/side.ts'
export * from '../words/index.ts'
export * from './define.ts'
