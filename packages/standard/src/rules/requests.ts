// What a side is asked, and which answers it may give.
import { type Action, STRUGGLE, SWITCH, UNDECIDED } from '@tallgrass/battle'
import type { StandardMove } from '../define/move.ts'
import { ask, tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import { Trait } from '../hooks/traits.ts'
import { Asked } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import type { BattleSide } from '../state/side.ts'
import { bindingOf } from './conditions.ts'
import { canTerastallize } from './forms.ts'

/** Added to a move's slot: the Pokémon terastallizes first. */
export const TERASTALLIZE: Action = 0x100
/** The only move of a Pokémon that is bound to one, or has none that it can choose. */
export const AUTO: Action = STRUGGLE

function isForbidden(fighter: Fighter, move: StandardMove): boolean {
  if (move.flags.notTwice && fighter.lastMoveId === move.id) return true
  return Boolean(move.rules.forbidden?.(fighter) || ask(At.forbids, fighter, undefined, move))
}

function isHeld(fighter: Fighter): boolean {
  const foe = fighter.side.foe.out
  if (fighter.isCarried) return true
  const isCaught = ask(At.traps, fighter) || ask(At.trapsFoe, foe, undefined, fighter)
  return Boolean(isCaught) && !fighter.hasType('Ghost') && !fighter.hasTrait(Trait.escapes)
}

/** Settles, for the whole of a turn, what a Pokémon may choose. */
export function limitChoices(fighter: Fighter): void {
  tell(At.turnStart, fighter)
  const { fussyMoves } = fighter.battle.catalogue
  const isRestrained = fighter.hears(At.forbids)
  let forbidden = 0
  for (let slot = 0, count = fighter.moveCount; slot < count; slot++) {
    const isInDoubt = isRestrained || fussyMoves[fighter.moveIdAt(slot)] === 1
    if (fighter.ppAt(slot) === 0 || (isInDoubt && isForbidden(fighter, fighter.moveAt(slot)))) {
      forbidden |= 1 << slot
    }
  }
  fighter.forbiddenSlots = forbidden
  fighter.isTrapped = bindingOf(fighter) !== undefined || isHeld(fighter)
}

export function askSide(side: BattleSide, asked: number): void {
  side.asked = asked
  side.answer = UNDECIDED
}

/** A bit for each slot that it may choose now. With none, its move is `AUTO`. */
export function usableSlots(fighter: Fighter): number {
  if (bindingOf(fighter) !== undefined) return 0
  return ((1 << fighter.moveCount) - 1) & ~fighter.forbiddenSlots
}

/** Whether a member of its team may be named in a switch now. */
export function canName(side: BattleSide, member: Fighter): boolean {
  if (side.asked === Asked.revival) return member.canBeRevived
  if (side.asked === Asked.nothing || member.fainted || member === side.out) return false
  return side.asked === Asked.replacement || !side.out.isTrapped
}

/** Every answer that a side may give now: moves, the same with Terastallization, then switches. */
export function legalActions(side: BattleSide): Action[] {
  const actions: Action[] = []
  if (side.asked === Asked.turn) {
    const slots = usableSlots(side.out)
    for (let slot = 0; slots >> slot !== 0; slot++) if ((slots >> slot) & 1) actions.push(slot)
    if (slots === 0) actions.push(AUTO)
    else if (canTerastallize(side.out)) actions.push(...actions.map((slot) => slot + TERASTALLIZE))
  }
  for (let index = 0; index < side.team.length; index++) {
    if (canName(side, side.team[index])) actions.push(SWITCH + index)
  }
  return actions
}

export function isSwitch(action: Action): boolean {
  return action >= SWITCH && action < TERASTALLIZE
}

/** The move that an answer makes, if it is one. */
export function moveFor(fighter: Fighter, action: Action): StandardMove {
  if (action !== AUTO) return fighter.moveAt(action & ~TERASTALLIZE)
  const { catalogue } = fighter.battle
  const binding = bindingOf(fighter)
  return binding ? catalogue.move(binding.value) : catalogue.moves.find('Struggle')
}
