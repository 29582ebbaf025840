import { LIMITS } from '../area/limits.ts'
import { FileError } from '../reading/file-error.ts'

/** A line that holds something besides separators. */
export interface Line {
  readonly number: number
  readonly text: string
  /** Every character that is not a separator, in lower case. */
  readonly cells: readonly { readonly letter: string; readonly column: number }[]
}

export const MAX_TITLE_LINES = 3

// Spreadsheets add the quotes, and text pasted from a web page brings the invisible spaces.
const SEPARATORS = String.raw`\s,;"\u200B\u2060`
const CELL = new RegExp(`[^${SEPARATORS}]`, 'gu')
const WORD = new RegExp(`[^${SEPARATORS}]+`, 'gu')
const EXCEL_HINT = /^"?sep=[,;\t ]"?[\s,;]*$/i
/** What old Windows tools leave as a file's last character. */
const END_OF_FILE = '\x1a'

export function linesOf(text: string, file: string): Line[] {
  const lines: Line[] = []
  const body = text.endsWith(END_OF_FILE) ? text.slice(0, -1) : text
  let number = 0
  for (const [, content] of body.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++
    if (content === '' || (lines.length === 0 && EXCEL_HINT.test(content))) continue
    const cells = cellsOf(content, file, number)
    if (cells.length > 0) lines.push({ number, text: content, cells })
    // One row too many is enough for the reader to refuse the file.
    if (lines.length > LIMITS.side + MAX_TITLE_LINES) break
  }
  return lines
}

export function wordsOf(line: Line): string[] {
  return line.text.toLowerCase().match(WORD) ?? []
}

function cellsOf(text: string, file: string, line: number): Line['cells'] {
  const cells: Line['cells'][number][] = []
  for (const match of text.matchAll(CELL)) {
    const column = match.index + 1
    if (cells.length === LIMITS.side) throw tooLarge(file, line, column)
    cells.push({ letter: match[0].toLowerCase(), column })
  }
  return cells
}

export function tooLarge(file: string, line: number, column: number): FileError {
  return FileError.at(
    { file, line, column },
    `the area passes the limit of ${LIMITS.side} x ${LIMITS.side} cells here. Make it smaller.`,
  )
}
