// How forms grow and breed. Only a journey under the Standard rules loads this.
import breeding from '../generated/journey-breeding.json' with { type: 'json' }
import evolutions from '../generated/journey-evolutions.json' with { type: 'json' }
import formLearnsets from '../generated/journey-learnsets.json' with { type: 'json' }
import machines from '../generated/journey-machines.json' with { type: 'json' }
import learnsets from '../generated/learnsets.json' with { type: 'json' }
import { FORMS } from './forms.ts'
import type { Form, TypeName } from './shapes.ts'

/** One way to evolve. All that it gives must hold, as a level is gained or as the item is used. */
export interface EvolutionRule {
  readonly into: string
  readonly level?: number
  /** The name of an item to use on it, and of one that it must hold. */
  readonly use?: string
  readonly holds?: string
  readonly friendship?: boolean
  readonly time?: 'day' | 'evening' | 'night'
  /** A move that it must know, or the type of one. */
  readonly move?: string
  readonly moveType?: TypeName
  readonly gender?: 'M' | 'F'
  /** Which of its Attack and Defense. */
  readonly higher?: 'atk' | 'def' | 'neither'
  /** The species, or a type, of another in the party. */
  readonly beside?: string
  readonly besideType?: TypeName
  /** It is left behind by another evolution, as Shedinja is. */
  readonly isShed?: boolean
}

/** A move by its number, and the level that brings it: 0 for one that comes with evolving. */
export interface FormLesson {
  readonly level: number
  readonly move: number
}

type ByForm<Row> = Readonly<Record<string, readonly Row[] | undefined>>

const RULES = evolutions as ByForm<EvolutionRule>
const BY_NAME = new Map(FORMS.map((form) => [form.name, form]))
const EARLIER = new Map(
  FORMS.toReversed().flatMap((form) =>
    evolutionRulesOf(form).map(({ into }) => [into, form] as const),
  ),
)

export function evolutionRulesOf({ name }: Form): readonly EvolutionRule[] {
  return RULES[name] ?? []
}

/** The form itself and then each that it has evolved from, the latest first. */
export function lineOf(form: Form): Form[] {
  const earlier = EARLIER.get(form.name)
  return [form, ...(earlier ? lineOf(earlier) : [])]
}

/** What a form itself learns by level, in order. */
export function lessonsOfForm({ name, number }: Form): FormLesson[] {
  const row = (formLearnsets as ByForm<number>)[name] ?? learnsets[number - 1]
  return row.flatMap((level, at) => (at % 2 === 0 ? { level, move: row[at + 1] } : []))
}

/** The numbers of the moves that it or an earlier form learns in any way. */
export function teachableTo(form: Form): number[] {
  const gaps = (machines as readonly (readonly number[] | null)[])[FORMS.indexOf(form)]
  const model = gaps ? lineOf(form)[1] : BY_NAME.get(form.species)
  let number = 0
  const own = (gaps ?? []).map((gap) => {
    number += gap
    return number
  })
  const byLevel = lessonsOfForm(form).map(({ move }) => move)
  return [...own, ...byLevel, ...(model ? teachableTo(model) : [])]
}

/** How many in eight of a species are female, unless the form has a `gender`. */
export function femalesInEight({ number }: Form): number {
  return breeding[number - 1][0] as number
}

/** None for a species that lays no eggs. Ditto has a group of its own. */
export function eggGroupsOf({ number }: Form): string[] {
  return breeding[number - 1].slice(1) as string[]
}
