import { closest, distance } from 'fastest-levenshtein'

const LONGEST_QUOTE = 40
/** The share of a name's letters that may be wrong in a misspelling of it. */
const MOST_WRONG = 0.45

/** What is left of a name without its case, accents and punctuation. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Someone's text, short and free of control codes, for a message. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?')
  return `"${shown}${text.length > LONGEST_QUOTE ? '...' : ''}"`
}

/** The end of a message about an unknown name. */
export function suggestion(guess?: { readonly name: string }): string {
  return guess ? `Did you mean ${guess.name}?` : 'Give its English name.'
}

/** Finds things by name. The index is built on first use, so that loading stays cheap. */
export class NameIndex<T extends { readonly name: string }> {
  private readonly entries: readonly T[]
  private index: Map<string, T> | undefined

  constructor(entries: readonly T[]) {
    this.entries = entries
  }

  private get byKey(): Map<string, T> {
    this.index ??= new Map(this.entries.map((entry) => [nameKey(entry.name), entry]))
    return this.index
  }

  get(name: string): T | undefined {
    return this.byKey.get(nameKey(name))
  }

  /** Those whose name holds the text, with the ones that begin with it first. */
  containing(text: string): T[] {
    const wanted = nameKey(text)
    const starting: T[] = []
    const others: T[] = []
    for (const [key, entry] of this.byKey) {
      if (key.startsWith(wanted)) starting.push(entry)
      else if (key.includes(wanted)) others.push(entry)
    }
    return [...starting, ...others]
  }

  /** The best guess at a name that is misspelt or cut short, unless none is like it. */
  nearest(name: string): T | undefined {
    const wanted = nameKey(name.slice(0, LONGEST_QUOTE))
    if (wanted === '') return undefined
    const key = closest(wanted, [...this.byKey.keys()])
    const edits = distance(wanted, key)
    const longer = edits > 1 ? this.containing(wanted)[0] : undefined
    const isAlike = edits <= MOST_WRONG * Math.max(wanted.length, key.length)
    return longer ?? (isAlike ? this.byKey.get(key) : undefined)
  }
}
