import { type Line, MAX_TITLE_LINES, wordsOf } from './lines.ts'

const LABEL = /^[\s"]*title:/i
const COMMON_TITLE = /^(area|map|route|level|zone|grid|title)[-_#]?\d*$/

/** The lines above the grid. Dropping a real row is the worse mistake, so doubt means a row. */
export function titleLines(lines: readonly Line[], letters: ReadonlySet<string>): Line[] {
  const lastRow = lines[lines.length - 1]
  const candidates = lines.slice(0, Math.min(MAX_TITLE_LINES, lines.length - 1))
  const firstRow = candidates.findIndex((line) => couldBeRow(line, lastRow, letters))
  return firstRow < 0 ? candidates : candidates.slice(0, firstRow)
}

/** A title without its label, its comment sign or a spreadsheet's padding. */
export function titleOf(line: Line): string {
  const from = line.cells[0].column - 1
  const to = line.cells[line.cells.length - 1].column
  const closing = /^[\uDC00-\uDFFF]/.test(line.text.slice(to)) ? 1 : 0
  return line.text
    .slice(from, to + closing)
    .replace(/^(title:|#+|\/\/)/i, '')
    .replace(/\s+/g, ' ')
    .trim()
}

function couldBeRow(line: Line, model: Line, letters: ReadonlySet<string>): boolean {
  if (LABEL.test(line.text)) return false
  const length = line.cells.length
  const known = line.cells.filter(({ letter }) => letters.has(letter)).length
  if (length - known <= 1) return true

  const words = wordsOf(line)
  const singles = words.filter((word) => [...word].length === 1)
  if (singles.length * 2 > words.length) return true
  if (words.length === model.cells.length && singles.some((word) => letters.has(word))) return true

  // Only where rows are written without separators does a word look like one.
  if (words.length > 1 || wordsOf(model).length > 1 || COMMON_TITLE.test(words[0])) return false
  const inGrid = new Set([...letters, ...model.cells.map(({ letter }) => letter)])
  const familiar = line.cells.filter(({ letter }) => inGrid.has(letter)).length
  return length === model.cells.length || familiar * 2 > length
}
