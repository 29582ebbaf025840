import { type Choice, hpOf, nameOf } from '@tallgrass/engine'
import { BASIC_SLOTS, SPECIAL_SLOTS } from '../classic/species.ts'
import { type Action, STRUGGLE, SWITCH } from '../core/actions.ts'
import type { BattleContext } from './menu.ts'
import { indexIn, partyChoices } from './party-choices.ts'

/** The moves of the Pokémon that is out, as `move-SLOT`, and Struggle if it can use none. */
export function moveChoices({ fight, mine, foe }: BattleContext): Choice[] {
  const describe = (move: Action): Choice => ({
    id: `move-${move}`,
    ...fight.rules.describeMove(fight, mine, foe, move),
  })
  const moves = Array.from({ length: fight.moves.count[mine] }, (_, slot) => {
    const choice = describe(slot)
    const usable = fight.rules.canUse(fight, mine, slot)
    return {
      ...choice,
      disabled: usable ? undefined : (choice.disabled ?? 'It cannot be used now.'),
    }
  })
  return moves.every(({ disabled }) => disabled) ? [...moves, describe(STRUGGLE)] : moves
}

/** The side's party, as `switch-INDEX`. */
export function switchChoices({ world, side, mine }: BattleContext): Choice[] {
  return partyChoices(world, side, 'switch', (pokemon) => {
    if (pokemon === mine) return `${nameOf(world, pokemon)} is out already.`
    return hpOf(world, pokemon) === 0 ? `${nameOf(world, pokemon)} has fainted.` : undefined
  })
}

/** The action for an answer to `moveChoices` or `switchChoices`, or undefined for any other. */
export function actionIn(answer: string | undefined): Action | undefined {
  const index = indexIn(answer, 'switch')
  return index === undefined ? indexIn(answer, 'move') : SWITCH + index
}

/** Choices that only open a list, and the actions on that list. */
const LISTS = new Map<string, (action: Action) => boolean>([
  ['fight', () => true],
  ['switch', (action) => action >= SWITCH],
  ['basic', (action) => BASIC_SLOTS.includes(action)],
  ['special', (action) => SPECIAL_SLOTS.includes(action)],
])

/** `send-INDEX` brings a Pokémon out in a menu where that costs no turn. */
function actionOf(id: string): Action | undefined {
  const sent = indexIn(id, 'send')
  return sent === undefined ? actionIn(id) : SWITCH + sent
}

/** Whether a choice is a move or a switch, or opens a list of them. */
export function leadsToAction(id: string): boolean {
  return LISTS.has(id) || actionOf(id) !== undefined
}

/** Whether a choice is this action, or opens a list that holds it. */
export function leadsTo(id: string, action: Action): boolean {
  return LISTS.get(id)?.(action) ?? actionOf(id) === action
}
