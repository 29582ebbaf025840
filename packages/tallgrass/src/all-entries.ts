// What a client puts in `globalThis.tallgrass`, where a bundled plug-in finds the running game's code.
export * from './battle.ts'
export * from './campaign.ts'
export * from './index.ts'
export * from './testing/helpers.ts'
