import { DEX_RULES, type DexRules, findRules } from '@tallgrass/battle/dex'
import { DEFAULT_STRATEGY, STRATEGIES } from '@tallgrass/battle-ai'
import { choose } from './choose.ts'
import { UsageError } from './failures.ts'
import { warn } from './output.ts'

interface RuleFlags {
  readonly rules: string
  readonly scale?: number
  readonly level?: number
}

/** The rule set that `--rules` names, once it is known to take the `--scale` and `--level` given. */
export function rulesOf({ rules, scale, level }: RuleFlags): DexRules {
  const named = choose('rule set', rules, DEX_RULES, ({ id }) => id)
  findRules(named.id, scale)
  if (level !== undefined && !named.mechanics.hasLevels)
    warn(`${named.name} has no levels, so --level has no effect.`)
  return named
}

/** Whether `--rules` names Standard, which has no `--scale`. A name that is no rule set's throws. */
export function isStandard({ rules, scale }: RuleFlags): boolean {
  const named = choose('rule set', rules, [...DEX_RULES.map(({ id }) => id), 'standard'], String)
  if (named !== 'standard') return false
  if (scale === undefined) return true
  throw new UsageError('Standard has no damage scale. Leave --scale out, or use --rules mainline.')
}

export const SAMPLE_PAIR = `${DEFAULT_STRATEGY.id},${STRATEGIES[0].id}`

/** The two of `known` that `--strategies` names. */
export function strategiesOf(list: string | undefined, known: readonly string[]): [string, string] {
  const names = list?.split(',') ?? [DEFAULT_STRATEGY.id, DEFAULT_STRATEGY.id]
  if (names.length !== 2) {
    throw new UsageError(`Give --strategies one for each side, as in ${SAMPLE_PAIR}.`)
  }
  const [near, far] = names.map((name) => choose('strategy', name, known, String))
  return [near, far]
}
