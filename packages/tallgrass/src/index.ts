// What `import ... from 'tallgrass'` gives. Everything here is a promise to later versions.
export {
  adventure,
  type CampaignChoice,
  classic,
  createGame,
  type GameOptions,
  loadGame,
} from '@tallgrass/campaigns'
export {
  city,
  dayCare,
  extras,
  finish,
  fishingSpot,
  item,
  person,
  rival,
  roamer,
  safari,
  trader,
  wild,
} from '@tallgrass/encounters'
export * from '@tallgrass/encounters/kit/basics'
// The packages add to these, so the bundled types need them by name.
export type {
  ContentKinds,
  Fact,
  Features,
  Pass,
  PromptOptions,
  SpriteKinds,
  ViewRange,
} from '@tallgrass/engine'
export { type Campaign, type Game, PluginError, type Result, SaveError } from '@tallgrass/engine'
export {
  answer,
  type EncounterTest,
  linesOf,
  skipOpening,
  startOn,
  type TestOptions,
} from './testing/helpers.ts'
