import { quoted } from '@tallgrass/areas'
import { nameKey } from '@tallgrass/dex'
import { closest, distance } from 'fastest-levenshtein'
import { UsageError } from './failures.ts'

/** The thing of that name, whatever its case, accents or punctuation. */
export function choose<T>(
  what: string,
  name: string,
  things: readonly T[],
  nameOf: (thing: T) => string,
): T {
  const found = things.find((thing) => nameKey(nameOf(thing)) === nameKey(name))
  if (found !== undefined) return found
  const names = things.map(nameOf)
  const nearest = closest(nameKey(name), names)
  const guess =
    distance(nameKey(name), nearest) <= nearest.length / 2 ? `Did you mean ${nearest}? ` : ''
  const advice = `${guess}Use one of: ${names.join(', ')}.`
  throw new UsageError(`There is no ${what} ${quoted(name)}. ${advice}`)
}
