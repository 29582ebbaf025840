// What every reader of a Pokémon's lines needs: notices, refusals, and the fields that all rules have.
import { FileError, located, printable, quoted, WRONG_ENCODING } from '@tallgrass/areas'
import { checkLevel, DexError, MAX_LEVEL } from '@tallgrass/dex'
import { NAME_LENGTH } from '@tallgrass/engine'
import type { Line } from './lines.ts'

/** The file being read, and the notices so far. */
export interface Reading {
  readonly file: string
  readonly notices: string[]
}

export function notice({ file, notices }: Reading, line: Line, text: string): void {
  notices.push(located({ file, line: line.number }, text))
}

export function refusal({ file }: Reading, line: Line, reason: string): FileError {
  return FileError.at({ file, line: line.number }, reason)
}

/** Runs a look-up, and gives its complaint the place in the file. */
export function onLine<T>(reading: Reading, line: Line, lookUp: () => T): T {
  try {
    return lookUp()
  } catch (error) {
    throw error instanceof DexError ? refusal(reading, line, error.message) : error
  }
}

export function checkName(reading: Reading, line: Line, name: string): string {
  if (name.includes('\uFFFD'))
    notice(reading, line, `the name ${quoted(name)} has lost a letter: ${WRONG_ENCODING}`)
  if (name.length <= NAME_LENGTH) return printable(name)
  const characters = [...new Intl.Segmenter().segment(name.slice(0, 64 * NAME_LENGTH))]
  if (characters.length <= NAME_LENGTH) return printable(name)
  const reason = `the name ${quoted(name)} is over the limit of ${NAME_LENGTH} characters.`
  throw refusal(reading, line, `${reason} Shorten it.`)
}

export function readLevel(reading: Reading, line: Line, text: string): number {
  if (/^-?\d+(\.\d+)?$/.test(text)) return onLine(reading, line, () => checkLevel(Number(text)))
  const reason = `${quoted(text)} is not a level. Give a whole number from 1 to ${MAX_LEVEL}.`
  throw refusal(reading, line, reason)
}
