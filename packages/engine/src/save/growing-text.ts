import { hashText } from '../random/hash.ts'

/** A piece is closed at about this many characters, and never written again. */
const PIECE_LENGTH = 4096

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

/** A text in a save, kept so that adding to it and saving cost the same however long it is. */
export class GrowingText {
  text = ''
  hash = hashText('')
  /** The text as it stands between a save's quotes. Only the last piece grows. */
  readonly pieces: string[] = ['']

  constructor(text = '') {
    this.append(text)
  }

  append(lines: string): void {
    this.text += lines
    this.hash = hashText(lines, this.hash)
    const last = this.pieces.length - 1
    this.pieces[last] += escaped(lines)
    if (this.pieces[last].length > PIECE_LENGTH) this.pieces.push('')
  }
}
