export * from './bundle.ts'
export * from './evaluate.ts'
export * from './folder-code.ts'
export * from './trace.ts'
