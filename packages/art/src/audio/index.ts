export { renderCry, renderEffect } from './effects/render-effect.ts'
export { type Loop, type Recording, renderTune } from './tunes/render-tune.ts'
export { readScore } from './tunes/score.ts'
export { encodeWav } from './wav.ts'
