import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { scoreOf, TUNES_FOLDER, tuneText } from '../fixtures/tune-files.ts'
import { JINGLE_NAMES, TUNE_NAMES } from '../names.ts'
import { isInChord } from './harmony.ts'
import type { Note, Part } from './section-notes.ts'
import { readSheet } from './sheet.ts'

const SCORES = new Map([...TUNE_NAMES, ...JINGLE_NAMES].map((name) => [name, scoreOf(name)]))
/** Up a fifth and a semitone, down a third, a tone and a fourth, and up a tone. */
const MIST_MOTIF = ' 7 1 -3 -2 -5 2 '
const LONG_RUN = 9

function partOf(name: string, part: Part): Note[] {
  const [[, { opening, loop }]] = [...SCORES].filter(([each]) => each === name)
  return [...opening.notes, ...loop.notes].filter((note) => note.part === part)
}

function intervalsOf(notes: readonly Note[]): number[] {
  return notes.slice(1).map(({ pitch }, index) => pitch - notes[index].pitch)
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length
}

test('the lists of names are those of the files', () => {
  const files = [...SCORES.keys()].map((name) => `${name}.txt`)
  expect(readdirSync(TUNES_FOLDER).sort()).toEqual(files.sort())
})

describe.each(TUNE_NAMES)('%s', (name) => {
  const { opening, loop } = scoreOf(name)

  test('has an opening, then a minute or more in sections with different chords', () => {
    const sheet = readSheet(tuneText(name))
    expect(opening.seconds).toBeGreaterThan(2)
    expect(sheet.loop.map(({ rows }) => rows.lead)).not.toContain(sheet.opening.rows.lead)
    expect(loop.seconds).toBeGreaterThanOrEqual(60)
    expect(new Set(sheet.loop.map(({ rows }) => rows.chords)).size).toBeGreaterThanOrEqual(2)
    expect(new Set(sheet.loop.map(({ rows }) => rows.lead)).size).toBeGreaterThanOrEqual(3)
  })

  test.each(['lead', 'second'] as const)('fits its %s to the chords on strong beats', (part) => {
    const strong = partOf(name, part).filter((note) => note.strong)
    expect(shareOf(strong, ({ pitch, chord }) => isInChord(pitch, chord))).toBeGreaterThan(0.9)
  })

  test('has a second voice that moves by itself, and a bass that moves', () => {
    const [lead, second] = (['lead', 'second'] as const).map((part) =>
      loop.notes.filter((note) => note.part === part).map(({ start }) => start),
    )
    expect(second.length).toBeGreaterThan(lead.length / 3)
    expect(shareOf(second, (start) => !lead.includes(start))).toBeGreaterThan(0.1)
    expect(shareOf(intervalsOf(partOf(name, 'bass')), (step) => step !== 0)).toBeGreaterThan(0.5)
  })
})

test(`no two tunes share a run of ${LONG_RUN} intervals, in any key`, () => {
  const owners = new Map<string, string>()
  const shared: string[] = []
  for (const name of TUNE_NAMES) {
    const intervals = intervalsOf(partOf(name, 'lead'))
    for (let from = 0; from + LONG_RUN <= intervals.length; from++) {
      const run = intervals.slice(from, from + LONG_RUN).join(' ')
      const owner = owners.get(run) ?? name
      if (owner !== name) shared.push(`${owner} and ${name}: ${run}`)
      owners.set(run, owner)
    }
  }
  expect(shared).toEqual([])
})

test('the motif of the mist is in the tunes of memory, and in no others', () => {
  const hasMotif = (name: string) =>
    ` ${intervalsOf(partOf(name, 'lead')).join(' ')} `.includes(MIST_MOTIF)
  expect(TUNE_NAMES.filter(hasMotif).join(' ')).toBe('mist tower ruins legendary title sad credits')
})
