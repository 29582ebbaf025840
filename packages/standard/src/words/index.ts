// The English for the events of a Standard battle. It imports no rules, so it is cheap to load.
export type * from '../events/events.ts'
export type { BattleNames } from './sentence.ts'
export { wordEvent } from './word-event.ts'
