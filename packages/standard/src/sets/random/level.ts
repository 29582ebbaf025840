import { MAX_LEVEL } from '@tallgrass/dex'
import { doublesAttack } from './abilities.ts'
import { ATTACK_STAT, type Plan } from './plan.ts'

/** The level at which this set is about a match for any other. */
export function fairLevel({ form, category, ability }: Plan): number {
  const { hp, def, spd, spe } = form.baseStats
  const attack = form.baseStats[ATTACK_STAT[category]] * (doublesAttack(ability) ? 2 : 1)
  const total = hp + attack + (def + spd) / 2 + spe / 2
  return Math.max(60, Math.min(MAX_LEVEL, Math.round(82 - (total - 315) / 8)))
}
