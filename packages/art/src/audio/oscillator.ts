/** The strength of each harmonic. A handful sounds like a sound chip, without its harsh top. */
const HARMONICS = {
  sine: [1],
  triangle: [1, 0.12, 0.2, 0.04, 0.06],
  flute: [1, 0.22, 0.14, 0.03],
  bell: [1, 0.3, 0, 0.22, 0, 0, 0.05],
  reed: [1, 0, 0.32, 0, 0.17, 0, 0.09, 0, 0.04],
  brass: [0.8, 0.55, 0.26, 0, 0.13, 0.12, 0.06, 0, 0.03],
  saw: [1, 0.5, 0.33, 0.24, 0.18, 0.13, 0.1, 0.07, 0.05, 0.03],
  pulse: [0.8, 0.7, 0.55, 0.4, 0.24, 0.1, 0, 0.06, 0.08, 0.06],
  oboe: [0.6, 0.7, 0.8, 0.3, 0.16, 0.1, 0.04],
  horn: [1, 0.55, 0.28, 0.12, 0.05, 0.02],
  organ: [1, 0.7, 0.3, 0.4, 0, 0.16, 0, 0.16],
  vowel: [1, 0.6, 0.12, 0.04, 0.03, 0.08, 0.05],
  wire: [0.7, 0.6, 0.45, 0.42, 0.2, 0.3, 0.22, 0.1, 0.16, 0.12, 0.08, 0.06],
}

/** `noise` has nothing above its pitch, and `hiss` little below. */
export type Wave = keyof typeof HARMONICS | 'noise' | 'hiss'

/**
 * Writes the samples from `from` up to `to`. `step` is the share of a cycle to a sample, and
 * `brightness` runs from 1, the wave itself, to 0, a dull copy.
 */
type Oscillator = (from: number, to: number, step: number, brightness: number) => void

const TABLE_BITS = 11
const tables = new Map<string, readonly [Float32Array, Float32Array]>()

function tabulate(strengths: readonly number[]): Float32Array {
  return Float32Array.from({ length: 2 ** TABLE_BITS }, (_, index) => {
    const angle = (index / 2 ** TABLE_BITS) * Math.PI * 2
    return strengths.reduce(
      (sum, strength, order) => sum + strength * Math.sin(angle * (order + 1)),
      0,
    )
  })
}

/** A cycle of the wave with the power of a sine, and its dull copy. */
function tablesOf(
  wave: keyof typeof HARMONICS,
  harmonics: number,
): readonly [Float32Array, Float32Array] {
  const kept = HARMONICS[wave].slice(0, harmonics)
  const key = `${wave} ${kept.length}`
  const known = tables.get(key)
  if (known) return known
  const bright = kept.map((strength) => strength / Math.hypot(...kept))
  const dull = bright.map((strength, order) => strength / (order + 1) ** 1.3)
  const made = [tabulate(bright), tabulate(dull)] as const
  tables.set(key, made)
  return made
}

function noise(samples: Float32Array, hiss: boolean): Oscillator {
  let seed = 0x2545_f491
  let low = 0
  let lower = 0
  return (from, to, step) => {
    const follow = Math.min(0.8, step * 5)
    // A narrower band holds less power, which this gives back.
    const makeUp = 0.8 / Math.sqrt(follow)
    for (let index = from; index < to; index++) {
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0
      const white = seed / 2 ** 31
      low += (white - low) * follow
      lower += (low - lower) * follow
      samples[index] = hiss ? (white - low) / (1.1 - follow) / 2 : lower * makeUp
    }
  }
}

/** Harmonics that would pass half the sample rate at `highestStep` are left out. */
export function oscillator(samples: Float32Array, wave: Wave, highestStep: number): Oscillator {
  if (wave === 'noise' || wave === 'hiss') return noise(samples, wave === 'hiss')
  const [bright, dull] = tablesOf(wave, Math.floor(0.5 / highestStep))
  let reached = 0
  return (from, to, step, brightness) => {
    // A cycle is the range of a 32-bit integer, so the phase wraps by itself.
    const stride = (step * 2 ** 32) | 0
    let phase = reached | 0
    for (let index = from; index < to; index++) {
      const place = phase >>> (32 - TABLE_BITS)
      samples[index] = dull[place] + (bright[place] - dull[place]) * brightness
      phase = (phase + stride) | 0
    }
    reached = phase
  }
}
