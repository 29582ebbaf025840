import { expect, test } from 'vitest'
import { noteNumber } from '../pitch.ts'
import { readScore } from './score.ts'

const HEAD = 'tempo 60\nbeats 4\nkey C major\nvoices flute horn-1 harp bass\n'

function played(rows: string, part: string) {
  const { notes } = readScore(`${HEAD}[opening]\n${rows}`).opening
  return notes.filter((note) => note.part === part)
}

function pitches(rows: string, part: string) {
  return played(rows, part).map(({ pitch }) => pitch)
}

const notes = (names: string) => names.split(' ').map(noteNumber)

test('steps share a bar, commas split one, and a hold crosses the bar line', () => {
  const lead = played('chords C | C\nlead C5 D5,E5 . F5 | - G5', 'lead')
  expect(lead.map(({ start, length }) => `${start}+${length}`).join(' ')).toBe(
    '0+1 1+0.5 1.5+0.5 3+3 6+2',
  )
})

test('swing delays the notes between beats', () => {
  const lead = played('swing 0.75\nchords C\nlead C5,D5 E5 - -', 'lead')
  expect(lead.map(({ start }) => start)).toEqual([0, 0.75, 1])
})

test('degrees follow the chord, and a voice may be moved by octaves', () => {
  expect(pitches('chords Bbm\nbacking 1 3 5 8', 'backing')).toEqual(notes('Bb3 Db4 F4 Bb4'))
  expect(pitches('chords C G7\nbacking x', 'backing')).toEqual(notes('C4 E4 G3 B3 D4 F3'))
  expect(pitches('chords C\nsecond E5', 'second')).toEqual(notes('E4'))
})

test('the bass takes a slash chord’s note, and steps into the next chord', () => {
  expect(pitches('chords C/E | G\nbass 1 5 8 > | 1', 'bass')).toEqual(notes('E2 G2 E3 F2 G2'))
})

test('a section that is like another keeps the rows and bars that it does not give', () => {
  const { opening, loop } = readScore(
    `${HEAD}loop A A\n[opening]\nchords C | G\nlead C5 | D5\n[A] like opening\nlead = | B4`,
  )
  expect([opening.seconds, loop.seconds]).toEqual([8, 16])
  expect(loop.notes.map(({ pitch }) => pitch)).toEqual(notes('C5 B4 C5 B4'))
})

test.each([
  ['bass 1 - 5', 'In [opening]: The bar "1 - 5" has 3 steps'],
  ['lead C5 | D5', 'The row "lead" has 2 bars, and the chords have 1'],
  ['lead H5', '"H5" is not a note'],
  ['lead - C5', 'nothing to hold'],
  ['backing 1 4', '"4" is not a chord degree'],
  ['chords Cmoll', '"Cmoll" is not a chord'],
  ['drums k x', '"x" is not a drum'],
  ['voices kazoo horn harp bass', '"kazoo" is not an instrument'],
  ['voices flute', 'needs one each'],
  ['key C jolly', '"C jolly" is not a key'],
  ['tempo fast', 'The row "tempo" needs a number'],
  ['melody C5', '"melody" is not a row'],
  ['[B] like Z', 'There is no section [Z]'],
  ['[B]', '[B] is not in the row "loop"'],
])('the slip "%s" is named', (row, message) => {
  expect(() => played(`chords C\n${row}`, 'lead')).toThrow(message)
})
