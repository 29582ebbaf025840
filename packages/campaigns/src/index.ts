export { classic } from './classic/index.ts'
export * from './games.ts'
