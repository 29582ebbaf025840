// The part of `tallgrass/testing` that also runs in a browser.
export { answer, linesOf } from '@tallgrass/engine/testing'
export { EncounterTest, skipOpening, startOn, type TestOptions } from './start-on.ts'
