import { closest, distance } from 'fastest-levenshtein'

const LONGEST_NAME = 60
const MOST_LISTED = 12

/** What to say after a name that is none of these: the nearest, or else a short list of them all. */
export function adviceFor(name: string, names: Iterable<string>): string {
  const byKey = new Map([...names].map((one) => [one.toLowerCase(), one]))
  if (byKey.size === 0) return 'There are none.'
  const wanted = name.slice(0, LONGEST_NAME).toLowerCase()
  const key = closest(wanted, [...byKey.keys()])
  const isAlike = distance(wanted, key) <= Math.max(wanted.length, key.length) / 2
  if (isAlike) return `Did you mean "${byKey.get(key)}"?`
  if (byKey.size > MOST_LISTED) return `The nearest is "${byKey.get(key)}".`
  return `Use one of: ${[...byKey.values()].join(', ')}.`
}
