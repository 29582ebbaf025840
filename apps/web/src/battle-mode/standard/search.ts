import { nameKey } from '@tallgrass/dex'

export interface Searchable {
  readonly name: string
  /** Other words that find it, such as its type or what it does. */
  readonly words?: string
}

/** Text as words, each with a space before it, so that the start of any can be looked for. */
function wordsIn(text: string): string {
  return ` ${text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')}`
}

/**
 * Those that the text names or describes, the best first: the very name, names that begin with it,
 * the name that it is an `alias` of, names that hold it, and those that have each of its words. Ties keep their order.
 */
export function search<Entry extends Searchable>(
  entries: readonly Entry[],
  text: string,
  alias?: string,
): readonly Entry[] {
  if (text.trim() === '') return entries
  const key = nameKey(text)
  if (key === '') return []
  const wanted = wordsIn(text).trim().split(' ')
  const ranks: Entry[][] = [[], [], [], [], []]
  for (const entry of entries) {
    const name = nameKey(entry.name)
    const words = wordsIn(`${entry.name} ${entry.words ?? ''}`)
    const tests = [
      name === key,
      name.startsWith(key),
      entry.name === alias,
      name.includes(key),
      wanted.every((word) => words.includes(` ${word}`)),
    ]
    ranks[tests.indexOf(true)]?.push(entry)
  }
  return ranks.flat()
}
