import type { Named } from '@tallgrass/battle'
import type { Descriptions } from '@tallgrass/dex/standard'
import { descriptionOf } from '../descriptions.ts'

/** An author's own words, or else Showdown's, which are fetched when first asked for. */
export function describe(kind: keyof Descriptions, named: Named, inFull = false): string {
  if (named.description) return named.description
  const [short = '', full = short] = descriptionOf(kind, named.name) ?? []
  return inFull ? full : short
}
