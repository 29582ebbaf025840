import type { Area, Cell } from '../area/area.ts'
import { checkFileSize, decodeText, WRONG_ENCODING } from '../reading/decode-text.ts'
import { FileError } from '../reading/file-error.ts'
import { hexOf, quoted } from '../reading/printable.ts'
import { finishNotices, namesOf, type Reading, type ReadOptions } from '../reading/reading.ts'
import { type Line, linesOf } from './lines.ts'
import { checkShape } from './shape.ts'
import { titleLines, titleOf } from './title.ts'

const BUILT_IN = { s: 'start', n: 'nothing' }

/** Reads a letter grid, or throws a `FileError` that says where it is wrong. */
export function readGrid(source: Uint8Array | string, { file, types }: ReadOptions): Reading {
  checkFileSize(source.length, file)
  const lines = linesOf(typeof source === 'string' ? source : decodeText(source, file), file)
  if (lines.length === 0) {
    const reason = 'the file is empty. Write rows of letters, such as "s n f".'
    throw FileError.at({ file, line: 1, column: 1 }, reason)
  }

  const meanings = new Map(Object.entries(BUILT_IN))
  for (const { id, letter } of types) {
    if (letter && !meanings.has(letter.toLowerCase())) meanings.set(letter.toLowerCase(), id)
  }
  const titles = titleLines(lines, new Set(meanings.keys()))
  const rows = lines.slice(titles.length)
  checkLetters(rows, meanings, file)
  checkShape(rows, file)

  const letters = rows.map((row) => row.cells.map(({ letter }) => letter).join(''))
  // Only the letters in use, so that a save does not depend on types that it never meets.
  const legend = [...meanings].filter(
    ([letter]) => !(letter in BUILT_IN) && letters.some((row) => row.includes(letter)),
  )
  const area: Area = {
    ...namesOf(file, titles.map(titleOf)[0]),
    width: rows[0].cells.length,
    height: rows.length,
    start: startOf(rows, file),
    style: 'plots',
    theme: 'meadow',
    grid: { rows: letters, legend: Object.fromEntries(legend) },
    objects: [],
  }
  const notices = titles.map(
    (line) => `Line ${line.number}, ${quoted(line.text.trim())}, was read as a title.`,
  )
  return { area, notices: [...notices, ...finishNotices(area, types)] }
}

function checkLetters(rows: readonly Line[], meanings: Map<string, string>, file: string): void {
  for (const row of rows) {
    const cell = row.cells.find(({ letter }) => !meanings.has(letter))
    if (!cell) continue
    const place = { file, line: row.number, column: cell.column }
    if ('\uFFFD\0'.includes(cell.letter)) throw FileError.at(place, WRONG_ENCODING)
    // A Cyrillic "с" looks like a "c", so anything beyond ASCII gets its code too.
    const code = cell.letter > '~' ? ` (U+${hexOf(row.text.slice(cell.column - 1))})` : ''
    const list = [...meanings].map(([letter, id]) => `${letter} (${id})`).join(', ')
    const hint = row === rows[0] ? ' If this line is a title, write "Title:" before it.' : ''
    throw FileError.at(
      place,
      `no encounter type claims the letter ${quoted(cell.letter)}${code}. ` +
        `Use one of ${list}, or load the plug-in that adds it.${hint}`,
    )
  }
}

function startOf(rows: readonly Line[], file: string): Cell {
  let start: Cell | undefined
  for (const [y, row] of rows.entries()) {
    for (const [x, { letter, column }] of row.cells.entries()) {
      if (letter !== 's') continue
      if (start) {
        const first = rows[start.y]
        throw FileError.at(
          { file, line: row.number, column },
          `this is a second start; the first is at line ${first.number}, ` +
            `column ${first.cells[start.x].column}. Keep only one "s".`,
        )
      }
      start = { x, y }
    }
  }
  if (start) return start
  const place = { file, line: rows[0].number, column: rows[0].cells[0].column }
  throw FileError.at(place, 'the grid has no start. Mark one cell with "s".')
}
