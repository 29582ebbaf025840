import { type Action, actionsOf, STRUGGLE, SWITCH } from '@tallgrass/battle'
import { type Choice, type Choices, listChoices, type Meaning } from '@tallgrass/engine'
import { hpOf, nameOf } from '@tallgrass/pokemon'
import { indexIn, partyChoices } from '../party/party-choices.ts'
import type { BattleContext } from './define-menu.ts'

/** One move of the Pokémon that is out, as `move-SLOT`. */
export function moveChoice({ fight, mine, foe }: BattleContext, action: Action): Choice {
  return {
    id: `move-${action}`,
    means: { type: 'move', action },
    ...fight.rules.describeMove(fight, mine, foe, action),
  }
}

/** The moves of the Pokémon that is out, as `move-SLOT`, and Struggle if it can use none. */
export function moveChoices(context: BattleContext): Choice[] {
  const { fight, mine } = context
  const moves = Array.from({ length: fight.moves.count[mine] }, (_, slot) => {
    const choice = moveChoice(context, slot)
    const usable = fight.rules.canUse(fight, mine, slot)
    return {
      ...choice,
      disabled: usable ? undefined : (choice.disabled ?? 'It cannot be used now.'),
    }
  })
  return moves.every(({ disabled }) => disabled) ? [...moves, moveChoice(context, STRUGGLE)] : moves
}

/** The side's party, as `switch-INDEX`. */
export function switchChoices({ world, side, mine }: BattleContext): Choice[] {
  const party = partyChoices(world, side, 'switch', (pokemon) => {
    if (pokemon === mine) return `${nameOf(world, pokemon)} is out already.`
    return hpOf(world, pokemon) === 0 ? `${nameOf(world, pokemon)} has fainted.` : undefined
  })
  return party.map((choice, index) => ({
    ...choice,
    means: { type: 'switch', action: SWITCH + index },
  }))
}

/** The action for an answer to `moveChoices` or `switchChoices`, or undefined for any other. */
export function actionIn(answer: string | undefined): Action | undefined {
  const index = indexIn(answer, 'switch')
  return index === undefined ? indexIn(answer, 'move') : SWITCH + index
}

/** The meaning of a choice that opens a list of these choices. */
export function listOf(of: 'moves' | 'switches', choices: readonly Choice[]): Meaning {
  return { type: 'list', of, actions: choices.flatMap(({ means }) => actionsOf(means)) }
}

/** A menu may write the ids that `actionIn` reads by hand. They mean what it makes of them. */
export function withActionMeanings(choices: Choices): Choice[] {
  return listChoices(choices).map((choice) => {
    const action = typeof choice.id === 'string' ? actionIn(choice.id) : undefined
    if (choice.means || action === undefined) return choice
    return { ...choice, means: { type: action < SWITCH ? 'move' : 'switch', action } }
  })
}
