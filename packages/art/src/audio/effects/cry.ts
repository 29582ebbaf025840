import type { Wave } from '../oscillator.ts'
import type { Tone } from '../synth.ts'
import type { Effect } from './effect.ts'

const THROATS: readonly Wave[] = ['brass', 'reed', 'flute', 'bell']

/** Numbers in [0, 1) that depend only on the seed. */
function sequence(seed: number): () => number {
  let state = Math.imul(seed, 0x9e37_79b1)
  return () => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b_3c6d) + 0x297a_2d39) | 0
    return (state >>> 8) / 2 ** 24
  }
}

/** Two to four warbling syllables with a little breath, always the same for a species. */
export function cryOf(species: number): Effect {
  const next = sequence(species)
  const wave = THROATS[Math.floor(next() * THROATS.length)]
  const voice = 190 * 2 ** (next() * 2)
  const syllables = 2 + Math.floor(next() * 3)
  const tones: Tone[] = []
  let start = 0
  for (let syllable = 1; syllable <= syllables; syllable++) {
    const length = (syllable === syllables ? 0.2 : 0.05) + next() * 0.08
    const hertz = voice * 2 ** (next() - 0.4)
    const slideTo = hertz * 2 ** (next() * 1.4 - 0.8)
    const tone = {
      wave,
      start,
      length,
      hertz,
      slideTo,
      gain: 1,
      decay: 3,
      vibrato: next() * 0.2,
      vibratoHertz: 16 + next() * 30,
    }
    tones.push(tone, { ...tone, hertz: hertz * 1.51, slideTo: slideTo * 1.49, gain: 0.3 })
    tones.push({ wave: 'noise', start, length, hertz: hertz * 6, gain: next() * 0.5, decay: 10 })
    start += length + 0.02
  }
  return { peak: 0.36, tones }
}
