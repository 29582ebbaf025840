export * from './kind-of.ts'
export * from './read-as.ts'
