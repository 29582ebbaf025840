import { type BattleStat, NATURES } from '@tallgrass/dex/standard'
import type { StandardSet } from '../set.ts'
import { ATTACK_STAT, type Plan } from './plan.ts'

/** Base Speeds from which Speed is worth EVs, and worth the nature too. */
const BRISK = 65
const FAST = 85

/** A nature and 508 EVs for the role. The nature lowers the attacking stat that is not used. */
export function trainingFor({ form, role, category }: Plan): Pick<StandardSet, 'nature' | 'evs'> {
  const { def, spd, spe } = form.baseStats
  const attack = ATTACK_STAT[category]
  const unused = attack === 'atk' ? 'spa' : 'atk'
  const raising = (stat: BattleStat): string | undefined =>
    NATURES.find(({ raises, lowers }) => raises === stat && lowers === unused)?.name
  if (role === 'wall') {
    const [weaker, stronger] = def <= spd ? (['def', 'spd'] as const) : (['spd', 'def'] as const)
    return { nature: raising(weaker), evs: { hp: 252, [weaker]: 252, [stronger]: 4 } }
  }
  if (spe < BRISK) return { nature: raising(attack), evs: { hp: 252, [attack]: 252, spd: 4 } }
  return { nature: raising(spe >= FAST ? 'spe' : attack), evs: { hp: 4, [attack]: 252, spe: 252 } }
}
