// Cuts the text of a drawn map into its rows, its own properties and a section for each object.
import type { Json } from '../area/area.ts'
import { LIMITS } from '../area/limits.ts'
import { FileError, located } from '../reading/file-error.ts'
import { quoted } from '../reading/printable.ts'

export interface Row {
  readonly line: number
  readonly text: string
}

export interface Section {
  readonly line: number
  /** What stands between its brackets. */
  readonly where: string
  /** What follows them. */
  readonly title: string
  readonly properties: Record<string, Json>
}

export interface Sections {
  readonly properties: Record<string, Json>
  /** The line of each of those. */
  readonly lines: ReadonlyMap<string, number>
  readonly rows: readonly Row[]
  readonly sections: readonly Section[]
  readonly problems: readonly string[]
}

interface Entry {
  readonly line: number
  readonly key: string
  readonly parts: string[]
  readonly into: Record<string, Json>
}

const HEADER = /^\[([^\]]*)\]\s*(.*)$/
/** A row has no spaces, so `v::::` is one and `name:Saltwick` is not. */
const PROPERTY = /^([a-z][\w-]*)\s*:(?:\s+(.*)|)$/i
const TIGHT_PROPERTY = /^([a-z][a-z-]{2,}):(\w.*)$/i
const JSON_START = /^(\{\s*"|\[\s*[[{"\d-]|\[\s*\]$)/
const MOST_PROBLEMS = 50

function readValue({ parts }: Entry): Json {
  const text = parts.join('\n').trim()
  if (text === 'true' || text === 'false') return text === 'true'
  if (/^-?(0|[1-9]\d{0,8})$/.test(text)) return Number(text)
  return JSON_START.test(text) ? JSON.parse(text) : text
}

class Cutter {
  readonly properties: Record<string, Json> = {}
  readonly lines = new Map<string, number>()
  readonly rows: Row[] = []
  readonly sections: Section[] = []
  readonly problems: string[] = []
  private readonly file: string
  private entry: Entry | undefined

  constructor(file: string) {
    this.file = file
  }

  read(raw: string, line: number): void {
    const text = raw.trim()
    if (text.startsWith('//')) return
    if (this.entry && (text === '' || /^\s/.test(raw))) {
      this.entry.parts.push(text)
      return
    }
    this.close()
    if (text === '') return
    const header = HEADER.exec(text)
    const property = PROPERTY.exec(text) ?? (this.mayBeRow(text) ? null : TIGHT_PROPERTY.exec(text))
    if (header) this.sections.push({ line, where: header[1], title: header[2], properties: {} })
    else if (property) this.open(property[1], property[2] ?? '', line)
    else if (!/\s/.test(text)) this.addRow(text, line)
    else {
      const advice =
        'Write a row without spaces, "name: value", or "[a] class". Indent what goes on.'
      this.complain(line, `${quoted(text)} is no part of a drawn map. ${advice}`)
    }
  }

  close(): void {
    const { entry } = this
    this.entry = undefined
    if (!entry) return
    if (Object.hasOwn(entry.into, entry.key)) {
      this.complain(
        entry.line,
        `${quoted(entry.key)} is given twice. Indent a further line instead.`,
      )
    }
    try {
      entry.into[entry.key] = readValue(entry)
    } catch {
      this.complain(entry.line, `${quoted(entry.key)} begins as JSON, but is not valid JSON.`)
    }
  }

  private mayBeRow(text: string): boolean {
    const [first] = this.rows
    return first
      ? first.text.length === text.length && this.sections.length === 0
      : /^[TXov:]+(\W|$)/.test(text)
  }

  private open(key: string, first: string, line: number): void {
    const into = this.sections.at(-1)?.properties ?? this.properties
    const name = key === key.toUpperCase() ? key.toLowerCase() : key[0].toLowerCase() + key.slice(1)
    this.entry = { line, key: name, parts: [first], into }
    if (into === this.properties) this.lines.set(name, line)
  }

  private addRow(text: string, line: number): void {
    if (text.length > LIMITS.side || this.rows.length === LIMITS.side) {
      const limit = `${LIMITS.side} x ${LIMITS.side} cells`
      throw FileError.at({ file: this.file, line }, `the map passes the limit of ${limit} here.`)
    }
    this.rows.push({ line, text })
  }

  private complain(line: number, text: string): void {
    if (this.problems.push(located({ file: this.file, line }, text)) < MOST_PROBLEMS) return
    throw new FileError([...this.problems, `${this.file}: is this a drawn map?`].join('\n'))
  }
}

export function cutSections(text: string, file: string): Sections {
  const cutter = new Cutter(file)
  for (const [index, line] of text
    .normalize()
    .split(/\r\n?|\n/)
    .entries())
    cutter.read(line, index + 1)
  cutter.close()
  return cutter
}
