export { EFFECTS, type EffectName } from './effects.ts'
export { renderSound, type Sound } from './render.ts'
export { JINGLES, type JingleName, type MusicName } from './tunes.ts'
export { encodeWav } from './wav.ts'
