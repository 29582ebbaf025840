const LETTERS = 'C D EF G A B'
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1, '': 0 }

function pitchClass(letter: string, accidental: string): number {
  return LETTERS.indexOf(letter) + ACCIDENTALS[accidental]
}

/** The MIDI number of a note such as `F#5`. */
export function noteNumber(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name)
  if (!match) throw new Error(`"${name}" is not a note such as C5, F#4 or Bb3.`)
  return pitchClass(match[1], match[2]) + (Number(match[3]) + 1) * 12
}

export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12)
}

/** A degree (1, 3, 5 or 8) of a chord such as `F#m`, whose root is in the octave from `lowest`. */
export function chordNote(chord: string, degree: string, lowest: number): number {
  const match = /^([A-G])([#b]?)(m?)$/.exec(chord)
  if (!match) throw new Error(`"${chord}" is not a chord such as C, F#m or Bb.`)
  const interval = new Map([
    ['1', 0],
    ['3', match[3] ? 3 : 4],
    ['5', 7],
    ['8', 12],
  ]).get(degree)
  if (interval === undefined)
    throw new Error(`"${degree}" is not a chord degree: use 1, 3, 5 or 8.`)
  return lowest + ((pitchClass(match[1], match[2]) - lowest + 120) % 12) + interval
}
