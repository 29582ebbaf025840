// All that a built-in encounter type may import. The public entries export every name of it.
export * from './kit/basics.ts'
export * from './kit/battles.ts'
export * from './kit/journeys.ts'
