import { DexError } from '@tallgrass/dex'
import type { Catalogue } from './catalogue.ts'
import type { StandardMove } from './move.ts'

/** A move may name a condition that is defined after it, so this waits for the whole catalogue. */
export function checkConditionsOf(move: StandardMove, catalogue: Catalogue): void {
  const { impact, user, userAfterwards, sideEffects = [], sideCondition, fieldCondition } = move
  const named: (readonly [field: string, name: string | undefined])[] = [
    ['condition', impact?.condition],
    ['user.condition', user?.condition],
    ['userAfterwards.condition', userAfterwards?.condition],
    ['sideCondition', sideCondition],
    ['fieldCondition', fieldCondition],
    ...sideEffects.map(({ condition }, at) => [`sideEffects.${at}.condition`, condition] as const),
  ]
  for (const [field, name] of named) {
    try {
      if (name !== undefined) catalogue.condition(name)
    } catch (error) {
      throw new DexError(`In the move "${move.name}", "${field}": ${(error as Error).message}`)
    }
  }
}
