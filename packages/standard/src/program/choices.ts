// A side's answers as text: `move 1`, `move 2 terastallize`, `switch 3` and `auto`.
import { type Action, SWITCH } from '@tallgrass/battle'
import { DexError, quote } from '@tallgrass/dex'
import { RECHARGING } from '../define/move.ts'
import { bindingOf } from '../rules/conditions.ts'
import { canTerastallize } from '../rules/forms.ts'
import { AUTO, canName, isSwitch, moveFor, TERASTALLIZE, usableSlots } from '../rules/requests.ts'
import { Asked } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import type { BattleSide } from '../state/side.ts'

export function writeChoice(action: Action): string {
  if (action === AUTO) return 'auto'
  if (isSwitch(action)) return `switch ${action - SWITCH + 1}`
  return action >= TERASTALLIZE
    ? `move ${action - TERASTALLIZE + 1} terastallize`
    : `move ${action + 1}`
}

function switchFault(side: BattleSide, index: number): string | undefined {
  const member = side.team[index]
  if (!member) return `its team has ${side.team.length} Pokémon`
  if (canName(side, member)) return undefined
  if (side.asked === Asked.revival) return `${member.form.name} has not fainted`
  if (member.fainted) return `${member.form.name} has fainted`
  return `${side.out.form.name} ${member === side.out ? 'is out already' : 'is trapped'}`
}

/**
 * Showdown lists the move that a Pokémon is bound to as its first, and goes on listing moves that
 * Imprison has sealed. Whichever is named, and with whatever else, the Pokémon does what it must.
 */
function forcedAction(out: Fighter, slot: number): Action | string {
  const move = moveFor(out, AUTO)
  const isListed = bindingOf(out) ? slot === out.slotOf(move) : slot < out.moveCount
  if (slot === 0 || (slot > 0 && isListed)) return AUTO
  const duty = move === RECHARGING ? 'recharge' : `use ${move.name}`
  return `${out.form.name} must ${duty}, so give "auto"`
}

function onlyAction(out: Fighter): Action | string {
  const slots = usableSlots(out)
  if (slots === 0) return AUTO
  const slot = Math.log2(slots)
  return Number.isInteger(slot) ? slot : `${out.form.name} has a move to choose`
}

function moveFault({ out }: BattleSide, slot: number): string | undefined {
  const { name } = out.form
  if (!(slot >= 0 && slot < out.moveCount)) return `${name} has no move ${slot + 1}`
  if ((usableSlots(out) >> slot) & 1) return undefined
  const move = out.moveAt(slot).name
  return out.ppAt(slot) === 0 ? `${move} has no PP left` : `${name} cannot use ${move} this turn`
}

function actionFor(side: BattleSide, text: string): Action | string {
  const words = text.trim().toLowerCase().split(/\s+/).join(' ')
  const [, verb, number, tera] = /^(move|switch) (\d{1,4})( terastallize)?$/.exec(words) ?? []
  const index = Number(number) - 1
  if (verb === 'switch' && !tera) return switchFault(side, index) ?? SWITCH + index
  if (verb !== 'move' && words !== 'auto')
    return 'give move N, move N terastallize, switch N or auto'
  if (side.asked !== Asked.turn) return 'it must name a Pokémon, with switch N'
  const { out } = side
  if (!verb) return onlyAction(out)
  if (usableSlots(out) === 0) return forcedAction(out, index)
  const fault = moveFault(side, index)
  if (fault || !tera) return fault ?? index
  if (canTerastallize(out)) return index + TERASTALLIZE
  return side.hasTerastallized
    ? 'it has terastallized already'
    : `${out.form.name} cannot terastallize`
}

/** The answer that some text gives, or undefined for a side that is not asked. A fault throws. */
export function readChoice(side: BattleSide, text: string | null | undefined): Action | undefined {
  const who = `Side ${side.index + 1}`
  const isAsked = side.asked !== Asked.nothing
  if (text === null || text === undefined) {
    if (isAsked) throw new DexError(`${who} must choose, but gave null.`)
    return undefined
  }
  const action = isAsked ? actionFor(side, String(text)) : 'it is not asked anything, so give null'
  if (typeof action === 'number') return action
  throw new DexError(`${who} cannot choose ${quote(String(text))}: ${action}.`)
}
