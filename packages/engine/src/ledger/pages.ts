import type { Content } from '../ecs/component.ts'
import { hashText, scramble } from '../random/hash.ts'
import type { Row } from './saved-row.ts'

/** One key in about this many begins a page. */
const ROWS_A_PAGE = 16

interface Page {
  /** It holds the keys from this one up to the next page's. */
  readonly from: number
  rows: Row[]
  written?: Written
}

/** Some entities as JSON text, the sum of their hashes, and the content that they need copied. */
export interface Written {
  readonly text: string
  /** The same after a comma. */
  readonly following: string
  readonly sum: number
  readonly copies: readonly Content[]
}

const writtenRows = new WeakMap<Row, { text: string; hash: number }>()

function write(rows: readonly Row[]): Written {
  let sum = 0
  const texts = rows.map((row) => {
    const text = writtenRows.get(row)?.text ?? JSON.stringify(row.saved)
    const hash = writtenRows.get(row)?.hash ?? hashText(text)
    writtenRows.set(row, { text, hash })
    sum = (sum + hash) >>> 0
    return text
  })
  const text = texts.join(',')
  return { text, following: `,${text}`, sum, copies: rows.flatMap(({ copies }) => copies) }
}

/** The rows of a save in the order of their keys, in pages whose text lasts until one changes. */
export class Pages {
  private readonly pages: Page[] = [{ from: 0, rows: [] }]

  /** Puts a row in place of the key's own, or takes that away. Returns the one that was there. */
  replace(key: number, row: Row | undefined): Row | undefined {
    const index = this.pages.findLastIndex(({ from }) => from <= key)
    const page = this.pages[index]
    const old = page.rows.find(({ saved }) => saved.key === key)
    const before = page.rows.filter(({ saved }) => saved.key < key)
    const rest = [...(row ? [row] : []), ...page.rows.filter(({ saved }) => saved.key > key)]
    const splits = row && key !== page.from && scramble(key) % ROWS_A_PAGE === 0
    page.rows = splits ? before : [...before, ...rest]
    page.written = undefined
    if (splits) this.pages.splice(index + 1, 0, { from: key, rows: rest })
    if (page.rows.length === 0 && index > 0) this.pages.splice(index, 1)
    return old
  }

  rows(): Row[] {
    return this.pages.flatMap(({ rows }) => rows)
  }

  written(): Written[] {
    const filled = this.pages.filter(({ rows }) => rows.length > 0)
    for (const page of filled) page.written ??= write(page.rows)
    return filled.map(({ written }) => written as Written)
  }
}
