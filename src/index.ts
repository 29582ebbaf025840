// What `import ... from 'tallgrass'` gives. Everything here is a promise to later versions.
export {
  adventure,
  type CampaignChoice,
  classic,
  createGame,
  type GameOptions,
  loadGame,
} from '../packages/campaigns/src/index.ts'
export {
  type EncounterTest,
  skipOpening,
  startOn,
  type TestOptions,
} from '../packages/campaigns/src/testing.ts'
export * from '../packages/encounters/src/index.ts'
export * from '../packages/encounters/src/kit.ts'
// The packages add to these, so the bundled types need them by name.
export type {
  ContentKinds,
  Fact,
  Features,
  Pass,
  SpriteKinds,
  ViewRange,
} from '../packages/engine/src/index.ts'
export {
  type Campaign,
  type Game,
  PluginError,
  type Result,
  SaveError,
} from '../packages/engine/src/index.ts'
export { answer, linesOf } from '../packages/engine/src/testing/index.ts'
