/** A section's rows, by name. A row's bars have `|` between them. */
export interface Section {
  readonly name: string
  readonly rows: Readonly<Record<string, string>>
}

/** A tune's text, as the sections that are played. A jingle has no loop. */
export interface Sheet {
  readonly opening: Section
  readonly loop: readonly Section[]
  readonly volume: number
  readonly echo: number
}

const SECTION_ROWS = [
  ...['tempo', 'beats', 'swing', 'key', 'level', 'voices'],
  ...['chords', 'lead', 'second', 'backing', 'bass', 'drums', 'fill'],
]
const HEAD_ROWS = [...SECTION_ROWS, 'loop', 'volume', 'echo']

export function barsOf(row: string): string[] {
  return row.split('|').map((bar) => bar.trim())
}

export function numberIn(rows: Section['rows'], name: string, otherwise = Number.NaN): number {
  const value = name in rows ? Number(rows[name]) : otherwise
  if (!(value >= 0)) throw new Error(`The row "${name}" needs a number.`)
  return value
}

/** Rows of one name are joined, and the bar `=` is the bar at that place in `base`. */
function readRows(lines: string[], base: Section['rows'], known: string[]): Section['rows'] {
  const own = new Map<string, string[]>()
  for (const line of lines) {
    const [name] = line.split(' ')
    if (!known.includes(name)) throw new Error(`"${name}" is not a row: use ${known.join(', ')}.`)
    own.set(name, [...(own.get(name) ?? []), ...barsOf(line.slice(name.length))])
  }
  const rows = { ...base }
  for (const [name, bars] of own) {
    const earlier = name in base ? barsOf(base[name]) : []
    rows[name] = bars.map((bar, index) => (bar === '=' ? (earlier[index] ?? bar) : bar)).join('|')
  }
  return rows
}

function linesOf(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim())
  return lines.filter((line) => line && !line.startsWith('#'))
}

export function readSheet(text: string): Sheet {
  const [top, ...blocks] = text.split(/^(?=\[)/m)
  const head = readRows(top.startsWith('[') ? [] : linesOf(top), {}, HEAD_ROWS)
  const sections = new Map<string, Section>()
  const named = (name: string): Section => {
    const section = sections.get(name)
    if (!section) throw new Error(`There is no section [${name}].`)
    return section
  }
  for (const [title, ...lines] of blocks.map(linesOf)) {
    const [, name, like] = /^\[(\S+)\](?: like (\S+))?$/.exec(title) ?? []
    if (!name) throw new Error(`"${title}" is not a heading such as [A] or [A2] like A.`)
    if (sections.has(name)) throw new Error(`There are two sections [${name}].`)
    sections.set(name, {
      name,
      rows: readRows(lines, like ? named(like).rows : head, SECTION_ROWS),
    })
  }
  const order = head.loop?.split(/ +/) ?? []
  const unplayed = [...sections.keys()].find((name) => name !== 'opening' && !order.includes(name))
  if (unplayed) throw new Error(`The section [${unplayed}] is not in the row "loop".`)
  return {
    opening: named('opening'),
    loop: order.map(named),
    volume: numberIn(head, 'volume', 1),
    echo: numberIn(head, 'echo', 0.2),
  }
}
