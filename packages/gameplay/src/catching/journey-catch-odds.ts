import { ailmentName, speciesOf } from '@tallgrass/battle/dex'
import type { Entity, World } from '@tallgrass/engine'
import { hpOf, maxHpOf } from '@tallgrass/pokemon'
import { usableItem } from '../bag/items.ts'
import type { Odds } from '../creatures/creature-rules.ts'
import { strengthOf } from '../creatures/spawn-species.ts'

const OUT_OF = 1000
/** The chance at full HP, before anything else counts. It rises to 1 as the HP runs out. */
const UNHURT = 0.25
/** A species with a base stat total above this is harder to catch, by the square of the ratio. */
const EASY_STRENGTH = 320
const HELPLESS = ['sleep', 'freeze']

export function journeyCatchOdds(world: World, pokemon: Entity, ball: string, factor = 1): Odds {
  const missing = 1 - hpOf(world, pokemon) / maxHpOf(world, pokemon)
  const ease = Math.min(1, EASY_STRENGTH / strengthOf(speciesOf(world, pokemon)))
  const ailment = ailmentName(world, pokemon)
  const hindrance = !ailment ? 1 : HELPLESS.includes(ailment) ? 2 : 1.5
  const catchMultiplier = (usableItem(world, ball)?.catchMultiplier ?? 1) * factor
  const chance = (UNHURT + (1 - UNHURT) * missing) * ease * ease * hindrance * catchMultiplier
  return { times: Math.min(OUT_OF, Math.ceil(chance * OUT_OF)), outOf: OUT_OF }
}
