import type { Fight } from '@tallgrass/battle'
import type { Entity } from '@tallgrass/engine'
import { countOf, nameOf } from '@tallgrass/pokemon'
import { showHealed, standardRequest } from '@tallgrass/standard/game'
import type { BattleContext } from '../battle/define-menu.ts'
import { plainTurn } from '../battle/plain-turn.ts'
import type { Turn } from '../journey/journey-rules.ts'
import { difficultyOf } from './difficulty/difficulty.ts'
import { whyNoCatch } from './difficulty/first-meetings.ts'
import { standard } from './standard.ts'
import { TERA_ORB } from './tera-orb.ts'

/** A battle on a Standard journey may be under other rules, as in an Arena gym. */
function isStandard({ rules }: Fight): boolean {
  return rules.id === standard.id
}

export function standardTurn(context: BattleContext): Turn {
  const { world, fight, side, mine, foe, wild } = context
  if (!isStandard(fight)) return plainTurn(context)
  const request = standardRequest(context)
  const { isBound, isTrapped, isFoeHidden, teraMoves, team } = request
  const name = nameOf(world, mine)
  const slipsAway = team.members.some(
    ({ shownAs, ability }) => shownAs && ability.name === 'Run Away',
  )
  return {
    ...request,
    teraMoves: countOf(world, side, TERA_ORB) > 0 ? teraMoves : [],
    slipsAway,
    whyBound: isBound ? `${name} is in the middle of its move.` : undefined,
    whyTrapped: isTrapped && !slipsAway ? `${name} cannot leave.` : undefined,
    whyOutOfReach: isFoeHidden
      ? `No ball can reach ${nameOf(world, foe)} now.`
      : whyNoCatch(world, wild ? foe : 0),
    whyNoBag:
      !wild && difficultyOf(world) === 'hard' ? 'No items against a trainer on Hard.' : undefined,
  }
}

export function showHealedIn(fight: Fight, pokemon: Entity): void {
  if (isStandard(fight)) showHealed(fight, pokemon)
  else fight.narrator?.affected(pokemon, 'heal')
}
