import type { Action, MoveFacts } from '@tallgrass/battle'
import type { Choice } from '@tallgrass/engine'
import { RECHARGING } from '../define/move.ts'
import { maxPpAt } from '../rules/movesets.ts'
import { AUTO, moveFor, TERASTALLIZE, usableSlots } from '../rules/requests.ts'
import type { Fighter } from '../state/fighter.ts'
import { type Preview, previewMove } from './preview.ts'
import { capitalised, isElement } from './views.ts'

function effectivenessNote(effectiveness = 1): string | undefined {
  if (effectiveness === 1) return undefined
  if (effectiveness === 0) return 'no effect'
  return effectiveness > 1 ? 'super effective' : 'not very effective'
}

function hintOf({ category, power, accuracy, effectiveness }: Preview, pp: string): string {
  const parts = [
    power > 0 ? `${capitalised(category)} ${power}` : capitalised(category),
    accuracy > 0 && accuracy < 100 && `${accuracy}% to hit`,
    pp,
    effectivenessNote(effectiveness),
  ]
  return parts.filter(Boolean).join(', ')
}

function factsOf({ category, power, accuracy }: Preview): MoveFacts {
  const figures = [power > 0 && `Power ${power}`, accuracy > 0 && `${accuracy}% accurate`]
  return { category, figures: figures.filter((figure) => figure !== false) }
}

function whyNot(user: Fighter, slot: number): string | undefined {
  if ((usableSlots(user) >> slot) & 1) return undefined
  if (user.ppAt(slot) === 0) return 'No PP left.'
  const move = user.moveAt(slot)
  const culprit = user.effects.find(({ details }) => details.forbids?.(user, move))
  return culprit ? `${capitalised(culprit.name)} prevents it.` : 'It cannot be used this turn.'
}

function describeForced(user: Fighter): Omit<Choice, 'id' | 'means'> {
  const move = moveFor(user, AUTO)
  if (move === RECHARGING) return { label: 'Recharge', hint: 'It must rest this turn' }
  const note = move.name === 'Struggle' ? 'it has no other move' : 'it must go on'
  const preview = previewMove(user, move)
  return { ...describe(move.name, preview, note), moveFacts: { ...factsOf(preview), effect: note } }
}

function describe(label: string, preview: Preview, note: string): Omit<Choice, 'id' | 'means'> {
  const { type, effectiveness } = preview
  // A move with no element would not be laid out among the others.
  const element = isElement(type) ? type : 'Normal'
  const aside = type === 'Stellar' ? `${note}, Stellar type` : note
  return { label, element, effectiveness, hint: hintOf(preview, aside) }
}

/** A slot, the same with `TERASTALLIZE`, or `AUTO`. */
export function describeMove(user: Fighter, action: Action): Omit<Choice, 'id'> {
  const move = moveFor(user, action)
  const means = { type: 'move', action, move: move.id } as const
  if (action === AUTO) return { ...describeForced(user), means: { ...means, forced: true } }
  const slot = action % TERASTALLIZE
  const withTera = action >= TERASTALLIZE
  const pp = [user.ppAt(slot), maxPpAt(user, slot)] as const
  const preview = previewMove(user, move, withTera)
  return {
    ...describe(move.name, preview, `PP ${pp.join('/')}`),
    moveFacts: { ...factsOf(preview), pp },
    disabled: whyNot(user, slot),
    means: withTera ? { ...means, terastallize: true } : means,
  }
}
