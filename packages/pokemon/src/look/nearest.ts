import { closest, distance } from 'fastest-levenshtein'

const LONGEST_NAME = 40

/** ` Did you mean potion?`, to end a message with, or '' if no name is like this one. */
export function guessAmong(name: string, names: readonly string[]): string {
  const wanted = name.slice(0, LONGEST_NAME).toLowerCase()
  const nearest = closest(wanted, names)
  return nearest && distance(wanted, nearest) <= nearest.length / 2
    ? ` Did you mean ${nearest}?`
    : ''
}
