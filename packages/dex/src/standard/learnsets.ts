// Only the team builder and the maker of random teams load this.
import rows from '../generated/standard-learnsets.json' with { type: 'json' }
import { MOVE_FACTS } from './index.ts'
import type { Form } from './shapes.ts'

const GAPS: Readonly<Record<string, readonly number[]>> = rows
const MOVE_NAMES = new Map(Object.entries(MOVE_FACTS).map(([name, { number }]) => [number, name]))

/** The moves that a form learns in any way, in the newest games that have it. */
export function learnableBy(form: Form): string[] {
  let number = 0
  return (GAPS[form.name] ?? GAPS[form.species]).map((gap) => {
    number += gap
    return MOVE_NAMES.get(number) as string
  })
}
