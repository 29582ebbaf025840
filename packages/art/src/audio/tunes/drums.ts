import type { Tone } from '../synth.ts'

type Hit = Omit<Tone, 'start'>

const KICK: Hit[] = [{ wave: 'sine', hertz: 150, slideTo: 42, length: 0.1, gain: 0.95, decay: 12 }]
const SNARE: Hit[] = [
  { wave: 'noise', hertz: 4500, length: 0.12, gain: 1, decay: 18 },
  { wave: 'sine', hertz: 230, slideTo: 150, length: 0.05, gain: 0.45, decay: 25 },
]
const HI_HAT: Hit[] = [{ wave: 'hiss', hertz: 4500, length: 0.03, gain: 0.36, decay: 55 }]
const OPEN_HAT: Hit[] = [{ wave: 'hiss', hertz: 4500, length: 0.16, gain: 0.26, decay: 14 }]
const CYMBAL: Hit[] = [{ wave: 'hiss', hertz: 2600, length: 1.1, gain: 0.42, decay: 4 }]
const LOW_TOM: Hit[] = [
  { wave: 'flute', hertz: 140, slideTo: 85, length: 0.2, gain: 0.75, decay: 10 },
]
const HIGH_TOM: Hit[] = [
  { wave: 'flute', hertz: 240, slideTo: 170, length: 0.12, gain: 0.7, decay: 20 },
]
const WOODBLOCK: Hit[] = [{ wave: 'bell', hertz: 930, length: 0.03, gain: 0.45, decay: 80 }]
const SHAKER: Hit[] = [
  { wave: 'hiss', hertz: 3500, length: 0.06, gain: 0.36, decay: 35, attack: 0.018 },
]
const JINGLES: Hit[] = [
  { wave: 'hiss', hertz: 5000, length: 0.15, gain: 0.26, decay: 16, flutter: 45 },
  { wave: 'sine', hertz: 6100, length: 0.15, gain: 0.05, decay: 18, flutter: 38 },
]
const BIG_DRUM: Hit[] = [
  { wave: 'flute', hertz: 78, slideTo: 52, length: 0.6, gain: 1, decay: 6 },
  { wave: 'noise', hertz: 400, length: 0.3, gain: 0.5, decay: 12 },
]

const DRUMS: Readonly<Record<string, readonly Hit[]>> = {
  k: KICK,
  s: SNARE,
  h: HI_HAT,
  o: OPEN_HAT,
  c: CYMBAL,
  t: LOW_TOM,
  u: HIGH_TOM,
  w: WOODBLOCK,
  m: SHAKER,
  j: JINGLES,
  b: BIG_DRUM,
}

export function checkDrum(letter: string): string {
  if (letter in DRUMS) return letter
  throw new Error(`"${letter}" is not a drum: use ${Object.keys(DRUMS).join(', ')}.`)
}

export function drumTones(letter: string): Tone[] {
  return DRUMS[letter].map((hit) => ({ ...hit, start: 0 }))
}
