export const SAMPLE_RATE = 32_000

/** The strength of each harmonic. A handful sounds like a sound chip, without its harsh top. */
const HARMONICS = {
  sine: [1],
  triangle: [1, 0.12, 0.2, 0.04, 0.06],
  flute: [1, 0.22, 0.14, 0.03],
  bell: [1, 0.3, 0, 0.22, 0, 0, 0.05],
  reed: [1, 0, 0.32, 0, 0.17, 0, 0.09, 0, 0.04],
  brass: [0.8, 0.55, 0.26, 0, 0.13, 0.12, 0.06, 0, 0.03],
}

export type Wave = keyof typeof HARMONICS | 'noise'

/** One note. Times are in seconds. */
export interface Tone {
  readonly wave: Wave
  readonly start: number
  readonly length: number
  /** For noise, how bright it is. */
  readonly hertz: number
  readonly slideTo?: number
  readonly gain: number
  /** How fast it dies away, as a rate per second. */
  readonly decay?: number
  /** The depth of its vibrato, as a share of the pitch. */
  readonly vibrato?: number
  readonly vibratoHertz?: number
}

const TABLE_SIZE = 2048
const ATTACK = 0.004
/** Every note fades over this long after its end, so that none clicks. */
export const RELEASE = 0.03
const VIBRATO_ONSET = 0.25

const TABLES = new Map(
  Object.entries(HARMONICS).map(([name, strengths]) => [name, tabulate(strengths)]),
)

function tabulate(strengths: readonly number[]): Float32Array {
  return Float32Array.from({ length: TABLE_SIZE }, (_, index) => {
    const angle = (index / TABLE_SIZE) * Math.PI * 2
    return strengths.reduce(
      (sum, strength, order) => sum + strength * Math.sin(angle * (order + 1)),
      0,
    )
  })
}

export function isWave(name: string): name is Wave {
  return name === 'noise' || TABLES.has(name)
}

/** Gives the next sample each time it is called with the share of a cycle to move on by. */
function oscillator(wave: Wave): (step: number) => number {
  const table = TABLES.get(wave)
  let phase = 0
  if (table) {
    return (step) => {
      phase = (phase + step) % 1
      return table[Math.floor(phase * TABLE_SIZE)]
    }
  }
  let seed = 1
  let level = 0
  return (step) => {
    phase += step
    if (phase >= 1) {
      phase %= 1
      seed = (seed * 48_271) % 0x7fff_ffff
    }
    level += (seed / 0x4000_0000 - 1 - level) * Math.min(0.7, step * 3)
    return level
  }
}

function addTone(samples: Float32Array, tone: Tone): void {
  const { length, gain, slideTo = tone.hertz, decay = 0, vibrato = 0, vibratoHertz = 5.5 } = tone
  const next = oscillator(tone.wave)
  const first = Math.round(tone.start * SAMPLE_RATE)
  const count = Math.floor((length + RELEASE) * SAMPLE_RATE)
  const glide = (slideTo / tone.hertz) ** (1 / count)
  const fade = Math.exp(-decay / SAMPLE_RATE)
  let step = tone.hertz / SAMPLE_RATE
  let level = gain
  for (let index = 0; index < count; index++) {
    const time = index / SAMPLE_RATE
    const envelope = Math.min(1, time / ATTACK, (length + RELEASE - time) / RELEASE)
    const waver =
      vibrato &&
      vibrato * Math.min(1, time / VIBRATO_ONSET) * Math.sin(time * vibratoHertz * Math.PI * 2)
    samples[(first + index) % samples.length] += next(step * (1 + waver)) * level * envelope
    step *= glide
    level *= fade
  }
}

/**
 * Mixes tones, and scales the result so that its loudest sample is `peak`.
 * Given `loopSeconds`, whatever rings past that time is heard at the start, which hides the seam.
 */
export function mix(tones: readonly Tone[], peak: number, loopSeconds?: number): Float32Array {
  const seconds =
    loopSeconds ?? Math.max(0, ...tones.map(({ start, length }) => start + length)) + RELEASE * 2
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE))
  for (const tone of tones) addTone(samples, tone)
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
  return loudest === 0 ? samples : samples.map((sample) => (sample * peak) / loudest)
}
