import { LIMITS } from '../area/limits.ts'
import { FileError } from '../reading/file-error.ts'
import { type Line, tooLarge } from './lines.ts'

/** Refuses rows that do not make a rectangle within the limit. */
export function checkShape(rows: readonly Line[], file: string): void {
  if (rows.length > LIMITS.side) throw tooLarge(file, rows[LIMITS.side].number, 1)
  checkEmptyCells(rows, file)
  const model = typicalRow(rows)
  const width = model.cells.length
  const odd = rows.find((row) => row.cells.length !== width)
  if (!odd) return
  const count = odd.cells.length
  const column = count > width ? odd.cells[width].column : odd.cells[count - 1].column + 1
  throw FileError.at(
    { file, line: odd.number, column },
    `this row has ${count} ${count === 1 ? 'cell' : 'cells'}, but the row on line ` +
      `${model.number} has ${width}. Make every row the same length.`,
  )
}

/** The first row of the commonest length, so that a short first row takes the blame itself. */
function typicalRow(rows: readonly Line[]): Line {
  const counts = new Uint16Array(LIMITS.side + 1)
  for (const row of rows) counts[row.cells.length]++
  return rows.reduce((best, row) =>
    counts[row.cells.length] > counts[best.cells.length] ? row : best,
  )
}

/** A cell left empty in a spreadsheet would shift its row. A wholly empty column shifts nothing. */
function checkEmptyCells(rows: readonly Line[], file: string): void {
  const gaps = rows.map(gapsOf)
  for (const [y, row] of rows.entries()) {
    for (const [x, gap] of gaps[y].entries()) {
      if (gap === 0 || gaps.every((other) => (other[x] ?? gap) >= gap)) continue
      throw FileError.at(
        { file, line: row.number, column: row.cells[x].column - 1 },
        'a cell is empty here. Write "n" for a cell with nothing in it.',
      )
    }
  }
}

/** How many empty spreadsheet cells come before each cell of the row. */
function gapsOf({ text, cells }: Line): number[] {
  const inner = text.slice(cells[0].column, cells[cells.length - 1].column)
  const delimiter = [',', ';', '\t'].find((candidate) => inner.includes(candidate))
  return cells.map(({ column }, x) => {
    let count = 0
    for (let at = x === 0 ? 0 : cells[x - 1].column; at < column; at++) {
      if (text[at] === delimiter) count++
    }
    return x === 0 ? count : Math.max(0, count - 1)
  })
}
