export * from './sets/set.ts'
