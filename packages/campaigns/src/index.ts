export { adventure } from '../adventure/game.ts'
export { duel } from '../battle/game.ts'
export { classic } from '../classic/game.ts'
export * from './games.ts'
