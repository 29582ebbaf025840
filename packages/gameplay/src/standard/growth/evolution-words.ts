import type { DexSpecies } from '@tallgrass/dex'
import { FORMS, type Form } from '@tallgrass/dex/standard'
import { type EvolutionRule, evolutionRulesOf } from '@tallgrass/dex/standard/journey'
import { findForm } from '@tallgrass/standard'

const TIMES = { day: 'by day', evening: 'in the evening', night: 'at night' }
const HIGHER = {
  atk: 'if its Attack is above its Defense',
  def: 'if its Defense is above its Attack',
  neither: 'if its Attack and Defense are equal',
}
/** More forms than this of one species are not named one by one. */
const MOST_NAMED = 3

function withArticle(name: string): string {
  return `${/^(?:[AEIO]|Un|Up)/.test(name) ? 'an' : 'a'} ${name}`
}

function wayOf(rule: EvolutionRule): string {
  const {
    level,
    use,
    holds,
    friendship,
    time,
    move,
    moveType,
    gender,
    higher,
    beside,
    besideType,
  } = rule
  const parts = [
    use ? `with ${withArticle(use)}` : level ? `at level ${level}` : 'on gaining a level',
    holds && `while it holds ${withArticle(holds)}`,
    friendship && 'as a close friend',
    time && TIMES[time],
    move && `knowing ${move}`,
    moveType && `knowing a ${moveType} move`,
    gender && `if ${gender === 'M' ? 'male' : 'female'}`,
    higher && HIGHER[higher],
    (beside || besideType) && `with ${withArticle(beside ?? `${besideType} type`)} in the party`,
    rule.isShed && 'as well, given room in the party and a Poké Ball',
  ]
  return parts.filter(Boolean).join(' ')
}

function waysOf(form: Form): string {
  const byWay = new Map<string, string[]>()
  for (const rule of evolutionRulesOf(form))
    byWay.set(wayOf(rule), [...(byWay.get(wayOf(rule)) ?? []), rule.into])
  return [...byWay]
    .map(
      ([way, names]) =>
        `${names.length > MOST_NAMED ? `any ${findForm(names[0]).species}` : names.join(' or ')} ${way}`,
    )
    .join('; ')
}

/** Without a form it also tells of those forms that become something else, as Galar's Meowth does. */
export function evolutionOf({ name, number }: DexSpecies, formName?: string): string {
  const form = findForm(formName ?? name)
  const own = waysOf(form) ? `Evolves into ${waysOf(form)}.` : 'It does not evolve.'
  const others = FORMS.filter(
    (other) => !formName && other.number === number && other !== form && waysOf(other),
  )
  const theirs = others.map((other) => `${other.name} evolves into ${waysOf(other)}.`)
  return [own, ...(others.length > MOST_NAMED ? [] : theirs)].join(' ')
}
