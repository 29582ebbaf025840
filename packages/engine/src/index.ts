export { type ActivityKind, abandonActivities, markEntry } from './activity/driver.ts'
export {
  Active,
  type Answer,
  ask,
  beginActivity,
  currentActivity,
  endActivity,
  pendingPrompt,
} from './activity/stack.ts'
export {
  type AnyComponent,
  type Component,
  type ComponentOptions,
  type Content,
  type ContentKinds,
  defineComponent,
  type Entity,
  type Fields,
  type FieldType,
  type Part,
  type Schema,
  type Store,
} from './ecs/component.ts'
export { despawn } from './ecs/despawn.ts'
export * from './ecs/entities.ts'
export type { Json, JsonObject } from './ecs/json.ts'
export { stateOf, store } from './ecs/stores.ts'
export { createWorld, type Origin, type Pass, type World } from './ecs/world.ts'
export * from './events/events.ts'
export { type FlagValue, flagOf, flagsOf, keepFlag, setFlag } from './flags/flags.ts'
export * from './game/create-game.ts'
export type { Game, Result } from './game/game.ts'
export * from './game/session.ts'
export type { View, ViewRange } from './game/view.ts'
export { isBlank } from './ledger/saved-row.ts'
export type * from './plugin/core.ts'
export * from './plugin/faults.ts'
export * from './plugin/install.ts'
export * from './plugin/plugin.ts'
export * from './plugin/registry.ts'
export * from './plugin/service.ts'
export * from './plugin/setup.ts'
export type * from './prompt/meaning.ts'
export {
  type Choice,
  type Choices,
  type Command,
  type Fact,
  irreversible,
  listChoices,
  meaning,
  NAME_LENGTH,
  type Prompt,
  type PromptOptions,
  type TextInput,
} from './prompt/prompt.ts'
export * from './random/dice.ts'
export * from './random/hash.ts'
export { endFrame, type Frame, framesOf } from './replay/frames.ts'
export { type Recordable, RecordedBattles } from './replay/record-battle.ts'
export {
  RECORDING_FORMAT,
  type Recording,
  readRecording,
  recordingFrom,
  recordingOf,
} from './replay/recording.ts'
export * from './replay/replay.ts'
export { damagedReplay } from './replay/replay-file.ts'
export { checksumOf } from './save/checksum.ts'
export * from './save/content.ts'
export type { LoadOptions } from './save/find-setup.ts'
export * from './save/format.ts'
export { openSave } from './save/load-game.ts'
export type { Migration, SavedFields, Versioned } from './save/migrate-plugins.ts'
export { migrateFormat, parseSave } from './save/read-save.ts'
export type { Schedule, ScheduledSystem } from './schedule/build-schedule.ts'
export * from './schedule/phases.ts'
export * from './schedule/sort-by-rules.ts'
export * from './schedule/system.ts'
export * from './text/printable.ts'
