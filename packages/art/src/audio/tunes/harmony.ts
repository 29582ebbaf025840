import { inOctave, pitchClass } from '../pitch.ts'

/** `root` and `bass` are semitones above C, and `intervals` semitones above the root. */
export interface Chord {
  readonly root: number
  readonly bass: number
  /** The root, third and fifth, then any sixth or seventh, then any ninth. */
  readonly intervals: readonly number[]
}

const QUALITIES = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['5', [0, 7, 7]],
  ['dim', [0, 3, 6]],
  ['aug', [0, 4, 8]],
  ['sus2', [0, 2, 7]],
  ['sus4', [0, 5, 7]],
  ['6', [0, 4, 7, 9]],
  ['m6', [0, 3, 7, 9]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['m7b5', [0, 3, 6, 10]],
  ['dim7', [0, 3, 6, 9]],
  ['7sus4', [0, 5, 7, 10]],
  ['add9', [0, 4, 7, 12, 14]],
  ['madd9', [0, 3, 7, 12, 14]],
  ['9', [0, 4, 7, 10, 14]],
  ['m9', [0, 3, 7, 10, 14]],
  ['maj9', [0, 4, 7, 11, 14]],
  ['7b9', [0, 4, 7, 10, 13]],
])

const MODES = new Map([
  ['major', [0, 2, 4, 5, 7, 9, 11]],
  ['minor', [0, 2, 3, 5, 7, 8, 10]],
  ['dorian', [0, 2, 3, 5, 7, 9, 10]],
  ['phrygian', [0, 1, 3, 5, 7, 8, 10]],
  ['lydian', [0, 2, 4, 6, 7, 9, 11]],
  ['mixolydian', [0, 2, 4, 5, 7, 9, 10]],
  ['hijaz', [0, 1, 4, 5, 7, 8, 10]],
])

export function readChord(name: string): Chord {
  const [, root, quality, bass = root] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(name) ?? []
  const intervals = QUALITIES.get(quality)
  if (!intervals) throw new Error(`"${name}" is not a chord such as C, F#m7 or Bb/D.`)
  return { root: pitchClass(root), bass: pitchClass(bass), intervals }
}

/** The notes of a key such as `D dorian`, in semitones above C. */
export function readKey(name: string): number[] {
  const [, tonic, mode] = /^([A-G][#b]?) (\w+)$/.exec(name) ?? []
  const scale = MODES.get(mode)
  if (!scale)
    throw new Error(`"${name}" is not a key: use a note and ${[...MODES.keys()].join(', ')}.`)
  return scale.map((interval) => (pitchClass(tonic) + interval) % 12)
}

export function isInChord(note: number, { root, bass, intervals }: Chord): boolean {
  return note % 12 === bass || intervals.some((interval) => (root + interval - note) % 12 === 0)
}

/** A degree of a chord, in semitones above its root. A triad's 7 is its octave. */
export function degreeOf({ intervals }: Chord, degree: string): number {
  const [, third, fifth, seventh = 12, ninth = 14] = intervals
  const degrees = {
    1: 0,
    3: third,
    5: fifth,
    7: seventh,
    8: 12,
    9: ninth,
    10: third + 12,
    12: fifth + 12,
  }
  const interval = new Map(Object.entries(degrees)).get(degree)
  if (interval === undefined) {
    throw new Error(`"${degree}" is not a chord degree: use ${Object.keys(degrees).join(', ')}.`)
  }
  return interval
}

/** The chord within one octave, so that each voice moves little. A large one leaves its root to the bass. */
export function closeVoicing({ root, intervals }: Chord, lowest: number): number[] {
  const notes = [...new Set(intervals.map((interval) => inOctave(root + interval, lowest)))]
  return notes.length > 3 ? notes.slice(1) : notes
}

/** A step away from `target`: a note of the chord if one is that near, or else of the key. */
export function approach(target: number, chord: Chord, key: readonly number[]): number {
  const near = [target - 1, target - 2, target + 1, target + 2]
  return (
    near.find((note) => isInChord(note, chord)) ??
    near.find((note) => key.includes(note % 12)) ??
    target
  )
}
