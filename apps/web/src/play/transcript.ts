import { signal } from '@preact/signals'
import type { Sprite } from '@tallgrass/engine'

export interface Line {
  readonly id: number
  readonly text: string
  readonly speaker?: string
  readonly portrait?: Sprite
  /** A refusal or a fault, rather than part of the story. */
  readonly warning?: boolean
}

const LINES_KEPT = 60
/** Matches the word-by-word animation in dialogue.css. */
const MS_A_WORD = 28
export const READING_MS_A_CHARACTER = 45

export function typingTime(text: string): number {
  return text.split(/\s+/).length * MS_A_WORD
}

/** Everything said lately. The dialogue box shows the lines from `firstShown` on. */
export class Transcript {
  readonly lines = signal<readonly Line[]>([])
  readonly firstShown = signal(0)
  private nextId = 0
  private readBy = 0

  /** The characters in the dialogue box. */
  get shownLength(): number {
    const shown = this.lines.value.filter(({ id }) => id >= this.firstShown.value)
    return shown.reduce((sum, { text }) => sum + text.length, 0)
  }

  /** Returns the line's id. */
  add(line: Omit<Line, 'id'>): number {
    if (this.isNewFace(line)) this.clear()
    this.lines.value = [...this.lines.value.slice(1 - LINES_KEPT), { ...line, id: this.nextId++ }]
    this.readBy = performance.now() + 1500 + line.text.length * READING_MS_A_CHARACTER
    return this.nextId - 1
  }

  /** Whether this is the last line in the box. */
  endsWith({ text, speaker }: Omit<Line, 'id'>): boolean {
    const last = this.lines.value.at(-1)
    return last?.text === text && last.speaker === speaker && last.id >= this.firstShown.value
  }

  /** The box has one portrait, so another's line starts it afresh. */
  isNewFace({ portrait }: Pick<Line, 'portrait'>): boolean {
    const last = this.lines.value.findLast(
      (line) => line.portrait && line.id >= this.firstShown.value,
    )
    return !!portrait && !!last && JSON.stringify(last.portrait) !== JSON.stringify(portrait)
  }

  remove(id: number): void {
    this.lines.value = this.lines.value.filter((line) => line.id !== id)
  }

  /** Takes every line out of the log too, where a screen reader would find it. */
  wipe(): void {
    this.lines.value = []
  }

  clear(): void {
    this.firstShown.value = this.nextId
  }

  keepOnlyLast(): void {
    this.firstShown.value = Math.max(this.firstShown.value, this.nextId - 1)
  }

  /** Walking on does not snatch a line away before there was time to read it. */
  clearIfRead(): void {
    if (performance.now() >= this.readBy) this.clear()
  }
}
