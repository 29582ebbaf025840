// The Standard rules as a game's battle system runs them.
export * from './individuals.ts'
export * from './installed.ts'
export * from './outside-changes.ts'
export * from './request.ts'
export * from './rule-set.ts'
export { wildExits } from './wild-exits.ts'
