import { printable } from './printable.ts'

/** Somewhere in a file. Lines and columns count from 1, as editors do. */
export interface Place {
  readonly file: string
  readonly line?: number
  readonly column?: number
}

/** A file was refused. The message is written for the person who made the file. */
export class FileError extends Error {
  override readonly name = 'FileError'

  static at(place: Place, reason: string): FileError {
    return new FileError(located(place, reason))
  }
}

/** A message in the form `area.txt:3:5: text`, safe to print. */
export function located({ file, line, column }: Place, text: string): string {
  const parts = [file, line, column].filter((part) => part !== undefined)
  return printable(`${parts.join(':')}: ${text}`)
}

/** The line and column of a character of the text. */
export function placeOf(file: string, text: string, index: number): Place {
  let line = 1
  let lineStart = 0
  for (let at = 0; at < index; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) {
      line++
      lineStart = at + 1
    }
  }
  return { file, line, column: index - lineStart + 1 }
}
