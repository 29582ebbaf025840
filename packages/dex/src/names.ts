import { closest, distance } from 'fastest-levenshtein'

const LONGEST_QUOTE = 40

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

  /** The best guess at a name that is misspelt or cut short. */
  nearest(name: string): T {
    const wanted = nameKey(name.slice(0, LONGEST_QUOTE))
    const key = closest(wanted, [...this.byKey.keys()])
    const longer = distance(wanted, key) > 1 ? this.containing(wanted)[0] : undefined
    return longer ?? (this.byKey.get(key) as T)
  }
}
