import { type Note, notesOf } from './section-notes.ts'
import { readSheet, type Section } from './sheet.ts'

/** Notes, timed from the start of the passage. */
export interface Passage {
  readonly notes: readonly Note[]
  readonly seconds: number
}

export interface Score {
  readonly opening: Passage
  /** Empty in a jingle. */
  readonly loop: Passage
  readonly volume: number
  readonly echo: number
}

function passageOf(sections: readonly Section[], following: Section): Passage {
  const notes: Note[] = []
  let seconds = 0
  for (const [index, section] of sections.entries()) {
    try {
      const played = notesOf(section, sections[index + 1] ?? following)
      notes.push(...played.notes.map((note) => ({ ...note, start: note.start + seconds })))
      seconds += played.seconds
    } catch (cause) {
      throw new Error(`In [${section.name}]: ${(cause as Error).message}`, { cause })
    }
  }
  return { notes, seconds }
}

/** Turns a tune's text into notes. */
export function readScore(text: string): Score {
  const { opening, loop, volume, echo } = readSheet(text)
  const [first = opening] = loop
  return { opening: passageOf([opening], first), loop: passageOf(loop, first), volume, echo }
}
