export * from './area.ts'
export * from './terrain.ts'
