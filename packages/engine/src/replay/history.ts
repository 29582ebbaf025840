import type { GameEvent } from '../events/events.ts'
import { ensure } from '../plugin/faults.ts'
import type { Command } from '../prompt/prompt.ts'
import { hashText } from '../random/hash.ts'

/** An accepted command, and a short digest of what it caused. */
export interface Step {
  readonly command: Command
  readonly mark: string
}

const MARK_LENGTH = 4

/** Dialogue is left out: new wording is not a new rule. */
export function markOf(events: readonly GameEvent[]): string {
  const hash = hashText(JSON.stringify(events.filter(({ type }) => type !== 'said')))
  return hash.toString(36).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH)
}

/** A history is one line for each step: its mark, then its command as JSON. */
function writeStep({ command, mark }: Step): string {
  return `${mark}${JSON.stringify(command)}\n`
}

/** A piece of the history is closed at about this many characters, and never written again. */
const PIECE_LENGTH = 4096

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}

/** Every command so far, kept so that adding one and saving cost the same however many there are. */
export class History {
  text = ''
  hash = hashText('')
  /** The text as it stands between a save's quotes. Only the last piece grows. */
  readonly pieces: string[] = ['']

  constructor(text: string) {
    this.append(text)
  }

  record(step: Step): void {
    this.append(writeStep(step))
  }

  private append(lines: string): void {
    this.text += lines
    this.hash = hashText(lines, this.hash)
    const last = this.pieces.length - 1
    this.pieces[last] += escaped(lines)
    if (this.pieces[last].length > PIECE_LENGTH) this.pieces.push('')
  }
}

function readCommand(json: string): Command | undefined {
  try {
    const command = JSON.parse(json)
    return typeof command === 'string' || typeof command.text === 'string' ? command : undefined
  } catch {
    return undefined
  }
}

export function readHistory(history: string): Step[] {
  const lines = history.split('\n')
  ensure(lines.pop() === '', 'its history is cut off')
  return lines.map((line, index) => {
    const command = readCommand(line.slice(MARK_LENGTH))
    ensure(command !== undefined, `command ${index + 1} of its history is not valid`)
    return { mark: line.slice(0, MARK_LENGTH), command }
  })
}
