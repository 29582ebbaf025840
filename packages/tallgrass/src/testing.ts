// `tallgrass/testing`: playing a game from a test.
export { answer, linesOf } from '@tallgrass/engine/testing'
export { EncounterTest, skipOpening, startOn, type TestOptions } from './testing/start-on.ts'
