const LETTERS = 'C D EF G A B'
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1, '': 0 }

/** Semitones above C of a name such as `F#`. */
export function pitchClass(name: string): number {
  return (LETTERS.indexOf(name[0]) + ACCIDENTALS[name.slice(1)] + 12) % 12
}

/** The MIDI number of a note such as `F#5`. */
export function noteNumber(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name)
  if (!match) throw new Error(`"${name}" is not a note such as C5, F#4 or Bb3.`)
  return LETTERS.indexOf(match[1]) + ACCIDENTALS[match[2]] + (Number(match[3]) + 1) * 12
}

export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12)
}

/** The same note, in the octave that starts at `lowest`. */
export function inOctave(note: number, lowest: number): number {
  return lowest + ((note - lowest + 120) % 12)
}
