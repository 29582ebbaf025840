export type { Area, Cell, Direction, Json, JsonObject, Rect, Site } from '@tallgrass/areas'
export { neighbour, TERRAIN, terrainOf } from '@tallgrass/areas'
export {
  ask,
  beginActivity,
  currentActivity,
  endActivity,
  pendingPrompt,
  takeAnswer,
} from './activity.ts'
export * from './components.ts'
export { createGame, type GameOptions, LARGEST_SEED } from './create-game.ts'
export { despawn } from './despawn.ts'
export {
  type AnyComponent,
  type Component,
  defineComponent,
  type Entity,
  type FieldType,
  type Part,
  type Schema,
  type Store,
} from './ecs/component.ts'
export { add, has, keyOf, remove, select, selectAwake, spawn } from './ecs/entities.ts'
export { stateOf, store } from './ecs/stores.ts'
export { createWorld, type World } from './ecs/world.ts'
export * from './elements.ts'
export * from './encounter/define-encounter.ts'
export { meet, startScene } from './encounter/meeting.ts'
export { propertiesOf, setSprite, spawnSite, spriteOf } from './encounter/sites.ts'
export * from './events.ts'
export * from './faults.ts'
export type { Game, Result } from './game.ts'
export * from './hash.ts'
export * from './health.ts'
export { knownTypes } from './install.ts'
export * from './inventory.ts'
export { canSee, isRevealed, reveal } from './map/fog.ts'
export { areaOf, cellsAround, terrainAt, tileAt } from './map/grid.ts'
export { facingOf, lift, place, positionOf, thingsAt, thingsNear } from './map/placement.ts'
export { nextArea, type TravelOptions, travel } from './map/regions.ts'
export * from './map/walking.ts'
export type * from './meaning.ts'
export * from './party.ts'
export * from './plugin.ts'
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
} from './prompt.ts'
export * from './random.ts'
export { hashOfArea, SAVE_FORMAT, SAVE_VERSION, type SaveData, SaveError } from './save/format.ts'
export { type LoadOptions, loadGame } from './save/load-game.ts'
export { readSave } from './save/read-save.ts'
export * from './save/replay.ts'
export { PHASES, type Phase, type System } from './schedule.ts'
export * from './service.ts'
export * from './session.ts'
export { viewPokemon } from './view.ts'
export * from './view-types.ts'
