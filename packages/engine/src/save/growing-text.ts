import { hashText } from '../random/hash.ts'

/** A piece is closed at about this many characters. */
const PIECE_LENGTH = 4096
/** So many closed pieces are joined into one, since a save pays a little for each that it has. */
const PIECES_JOINED = 16

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

/** A text in a save, kept so that adding to it and saving cost the same however long it is. */
export class GrowingText {
  text = ''
  hash = hashText('')
  /** The text as it stands between a save's quotes. Only the last piece grows. */
  readonly pieces: string[] = ['']
  private unjoined = 0

  constructor(text = '') {
    this.append(text)
  }

  append(lines: string): void {
    this.text += lines
    this.hash = hashText(lines, this.hash)
    const last = this.pieces.length - 1
    this.pieces[last] += escaped(lines)
    if (this.pieces[last].length > PIECE_LENGTH) this.closePiece()
  }

  private closePiece(): void {
    this.unjoined = (this.unjoined + 1) % PIECES_JOINED
    if (this.unjoined === 0) this.pieces.push(this.pieces.splice(-PIECES_JOINED).join(''))
    this.pieces.push('')
  }
}
