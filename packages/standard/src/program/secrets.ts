// Takes out of a copy of a battle what one side has no way to know.
import { UNDECIDED } from '@tallgrass/battle'
import type { StandardBattle } from '../state/battle.ts'
import { STATS_AT } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { Step } from '../state/queue.ts'
import { readBattle } from '../state/refresh.ts'
import { NAMED_CELLS } from '../state/row.ts'
import type { BattleSide } from '../state/side.ts'
import { copyLasting } from './scratch.ts'

const CHOSEN_STEPS: readonly number[] = [
  Step.plan,
  Step.switch,
  Step.terastallize,
  Step.windUp,
  Step.move,
  Step.rushedMove,
]
const IDENTITY = [
  'formId',
  'baseFormId',
  'abilityId',
  'baseAbilityId',
  'itemId',
  'bodyWeight',
] as const

/** Makes `copy` the Pokémon that `model` is, with the share of its HP that it had. */
function recast(copy: Fighter, model: Fighter): void {
  const share = copy.hp / copy.maxHp
  copyLasting(model, copy)
  for (const cell of IDENTITY) copy[cell] = model[cell]
  copy.row.set(model.row.subarray(STATS_AT, NAMED_CELLS), STATS_AT)
  copy.stores.hp.max[copy.entity] = model.maxHp
  copy.hp = Math.ceil(share * model.maxHp)
}

/** The Pokémon under Illusion and the one that it looks like trade places. */
function believeDisguise(masked: Fighter, copy: StandardBattle): void {
  const { disguise } = masked
  if (!disguise) return
  const seen = copy.fighters[masked.seat]
  recast(seen, disguise)
  recast(copy.fighters[disguise.seat], masked)
  seen.disguiseSeat = 0
  seen.forbiddenSlots = 0
  readBattle(copy)
  seen.drop('choice lock')
}

/** Returns whether it had anything still to do this turn. */
function forgetChoice({ battle, out }: BattleSide): boolean {
  const { queue } = battle
  const { length } = queue
  for (let index = length - 1; index >= 0; index--) {
    const isChosen = queue.actorAt(index) === out && CHOSEN_STEPS.includes(queue.kindAt(index))
    if (isChosen) queue.removeAt(index)
  }
  if (queue.length === length) return false
  // Such as Counter's, which is there from the start of the turn.
  for (const { name, rules } of out.moves) if (rules.plan) out.drop(name)
  out.side.foe.out.drop('Pursuit')
  return true
}

/** Rolls afresh how long each sleep, confusion, binding and rampage has left. */
export function rerollCountdowns(battle: StandardBattle): void {
  const { dice, fighters } = battle
  for (const fighter of fighters) {
    if (fighter.ailment === 'sleep') fighter.ailmentTurns = dice.between(0, 2)
    for (const state of fighter.conditions) {
      const { name } = state.effect
      if (name === 'confusion') state.value = dice.between(1, 4)
      else if (name === 'bound') state.turns = dice.between(2, 4)
      else if (name === 'rampage') state.extra = dice.between(1, 2)
    }
  }
}

/**
 * Takes from a full copy of the viewer's battle the other side's answer, what that has yet to do
 * this turn, and the truth behind its Illusion. Returns whether it has yet to act.
 */
export function hideSecrets(viewer: BattleSide, copy: StandardBattle): boolean {
  for (const side of copy.sides) side.answer = UNDECIDED
  const owesMove = forgetChoice(copy.sides[viewer.foe.index])
  believeDisguise(viewer.foe.out, copy)
  return owesMove
}
