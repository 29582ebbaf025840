import type { Definition } from '../define/define.ts'
import type { ExtraNames } from '../sets/vocabulary.ts'

/** The names that these definitions add to those that a paste may use. */
export function namesOf(definitions: readonly Definition[]): ExtraNames {
  const named = (kind: string): string[] =>
    definitions.flatMap(({ defines }) => (defines.kind === kind ? defines.name : []))
  return { moves: named('move'), abilities: named('ability'), items: named('item') }
}
