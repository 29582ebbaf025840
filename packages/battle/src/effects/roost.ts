import type { Entity } from '@tallgrass/engine'
import { ELEMENTS, NO_ELEMENT } from '@tallgrass/pokemon'
import { Flag, hasFlag } from './components.ts'
import type { DexFight } from './dex-fight.ts'

// A Pokémon that roosts is not Flying for the rest of the turn.

const FLYING = ELEMENTS.indexOf('Flying')
const NORMAL = ELEMENTS.indexOf('Normal')

function isShed(fight: DexFight, fighter: Entity, type: number): boolean {
  return type === FLYING && hasFlag(fight, fighter, Flag.roosting)
}

/** One that was only Flying is Normal meanwhile. */
export function primaryNow(fight: DexFight, fighter: Entity): number {
  const { primary, secondary } = fight.element
  if (!isShed(fight, fighter, primary[fighter])) return primary[fighter]
  return secondary[fighter] === NO_ELEMENT ? NORMAL : NO_ELEMENT
}

export function secondaryNow(fight: DexFight, fighter: Entity): number {
  const type = fight.element.secondary[fighter]
  return isShed(fight, fighter, type) ? NO_ELEMENT : type
}
