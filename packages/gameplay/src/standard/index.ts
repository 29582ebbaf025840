// The Standard rules in a game. They bring all their data, so they have an entry of their own.
export {
  battleHooksOf,
  type StandardRequest,
  spawnStandardPokemon,
  standardRequest,
  withFighter,
} from '@tallgrass/standard/game'
export { difficultyChoice } from './difficulty/ask-difficulty.ts'
export {
  DIFFICULTIES,
  type Difficulty,
  type DifficultySettings,
  difficultyOf,
  isNuzlocke,
  levelCapOf,
  offersDifficulty,
} from './difficulty/difficulty.ts'
export * from './standard.ts'
export { standardJourney } from './standard-journey.ts'
