export * from './set.ts'
