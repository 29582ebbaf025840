import { DexError } from '@tallgrass/dex'
import { type DexRules, defineDexRules } from '../effects/dex-rules.ts'
import { MainlineMechanics } from './mechanics.ts'

/** It stretches a two-turn fight to about four. */
const DEFAULT_SCALE = 0.6
const LARGEST_SCALE = 100

/** One rule set for each scale, because a game refuses two plug-ins with the same id. */
const byScale = new Map<number, DexRules>()

/** Mainline with another damage scale. At 1, damage is that of the games. */
export function mainlineAt(scale: number): DexRules {
  if (!(scale > 0 && scale <= LARGEST_SCALE)) {
    throw new DexError(
      `There is no damage scale ${scale}. Give a number above 0 and up to ${LARGEST_SCALE}, such as ${DEFAULT_SCALE} or 1.`,
    )
  }
  const id = scale === DEFAULT_SCALE ? 'mainline' : `mainline@${scale}`
  const rules = byScale.get(scale) ?? defineDexRules(id, 'Mainline', new MainlineMechanics(scale))
  byScale.set(scale, rules)
  return rules
}

/** The Mainline rules at the usual damage scale. */
export const mainline: DexRules = mainlineAt(DEFAULT_SCALE)
