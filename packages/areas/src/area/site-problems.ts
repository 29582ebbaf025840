import type { KnownType } from '../reading/reading.ts'
import { type Area, sitesOf } from './area.ts'

const MOST_NAMED = 10

/** A sentence for each site whose properties are not what its type needs. */
export function siteProblems(area: Area, types: readonly KnownType[]): string[] {
  const checks = new Map(types.map(({ id, problemsOf }) => [id, problemsOf]))
  const sentences = sitesOf(area).flatMap(({ type, x, y, properties }) => {
    const problems = checks.get(type)?.(properties) ?? []
    if (problems.length === 0) return []
    return `The ${type} at row ${y}, column ${x} ${problems.slice(0, MOST_NAMED).join(', and ')}.`
  })
  const more = sentences.length - MOST_NAMED
  if (more <= 0) return sentences
  return [...sentences.slice(0, MOST_NAMED), `And ${more} more with missing or wrong properties.`]
}
