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

/** Spoken lines are left out. A name or a label inside any other event counts. */
export function markOf(events: readonly GameEvent[]): string {
  const hash = hashText(JSON.stringify(events.filter(({ type }) => type !== 'said')))
  return hash.toString(36).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH)
}

/** A history is one line for each step: its mark, then its command as JSON. */
export function writeStep({ command, mark }: Step): string {
  return `${mark}${JSON.stringify(command)}\n`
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
