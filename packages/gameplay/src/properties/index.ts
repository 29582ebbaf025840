export * from './property.ts'
export * from './shapes.ts'
