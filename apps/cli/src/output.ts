import { printable } from '@tallgrass/areas'
import { reasonOf } from './failures.ts'

const BAR_WIDTH = 20

/** A list is passed whole: one that a file can make long would overflow the stack if spread. */
type Lines = readonly (string | readonly string[])[]

function harmless(lines: Lines): string {
  const rows = lines.flat().flatMap((line) => line.split('\n'))
  return rows.map((row) => `${printable(row)}\n`).join('')
}

/** Prints results. Nothing else writes text to stdout, so no control code gets there. */
export function print(...lines: Lines): void {
  process.stdout.write(harmless(lines))
}

/** On a terminal, wipes the screen and all that has scrolled off it. */
export function wipeScreen(): void {
  if (process.stdout.isTTY) process.stdout.write('\x1b[H\x1b[2J\x1b[3J')
}

export function warn(...lines: Lines): void {
  process.stderr.write(harmless(lines))
}

/** Ends the command, without a stack trace, once its results can no longer be delivered. */
export function guardOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no failure.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit()
    warn(`Cannot write the output: ${reasonOf(error)}.`)
    process.exit(1)
  })
  // There is nowhere left to report this, and the results may still get through.
  process.stderr.on('error', () => {})
}

/** What `printable` spells out are valid escapes in JSON, so the value is unchanged. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2))
}

/** Prints rows as columns, the first to the left and the others to the right. */
export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) => row.map(String))
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column].length))
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column))
  print(cells.map((row) => row.map(pad).join('  ')))
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** A line that the next one replaces, on a terminal only. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

/** Shows how far a long job is. The line goes when the job is done. */
export function showProgress(done: number, total: number): void {
  const bar = `[${'#'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH)}] ${done}/${total}`
  showStatus(done < total ? bar : '')
}
