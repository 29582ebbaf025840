export { adventure } from './adventure/index.ts'
export { classic } from './classic/index.ts'
export * from './duel/index.ts'
export * from './games.ts'
