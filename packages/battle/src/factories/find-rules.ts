import { DexError, nameKey, quote } from '@tallgrass/dex'
import { arena } from '../arena/rules.ts'
import type { DexRules } from '../effects/dex-rules.ts'
import { mainline, mainlineAt } from '../mainline/rules.ts'

/** The rule sets that use the Pokédex. */
export const DEX_RULES: readonly DexRules[] = [mainline, arena]

/** A rule set by name, with a damage scale if it takes one. */
export function findRules(name: string = mainline.id, scale?: number): DexRules {
  const rules = DEX_RULES.find(({ id }) => id === nameKey(name))
  if (!rules) {
    const names = DEX_RULES.map(({ id }) => id).join(' or ')
    throw new DexError(`No rule set is called ${quote(name)}. Use ${names}.`)
  }
  if (scale === undefined) return rules
  if (rules === mainline) return mainlineAt(scale)
  throw new DexError(`${rules.name} has no damage scale. Leave it out, or use ${mainline.id}.`)
}
