export type { EffectName } from './effects.ts'
export { renderSound, type Sound } from './render.ts'
export type { JingleName, MusicName } from './tunes.ts'
export { encodeWav } from './wav.ts'
