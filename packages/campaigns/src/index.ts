export { duel } from '../battle/game.ts'
export { classic } from '../classic/game.ts'
export { adventure } from './adventure.ts'
export * from './games.ts'
