// The quick strategies, besides `normal`.
import type { Action } from '@tallgrass/battle'
import { Asked, AUTO, type Fighter, type StandardMove, usableSlots } from '@tallgrass/standard'
import { damageOf } from './attacks.ts'
import { firstNameable, type Habit, normalHabit } from './normal.ts'
import { isBoost, isGuard, isHeal } from './status-moves.ts'

function slotsOf(user: Fighter): number[] {
  const usable = usableSlots(user)
  return [0, 1, 2, 3].filter((slot) => (usable >> slot) & 1)
}

function slotWith(user: Fighter, fits: (move: StandardMove) => boolean): Action | undefined {
  return slotsOf(user).find((slot) => fits(user.moveAt(slot)))
}

/** It plays as `normal` does whenever its routine has nothing to say. */
function routine(choose: (user: Fighter) => Action | undefined): Habit {
  return (side, matchUps) =>
    (side.asked === Asked.turn ? choose(side.out) : undefined) ?? normalHabit(side, matchUps)
}

export const randomHabit: Habit = (side) => {
  if (side.asked !== Asked.turn) return firstNameable(side)
  const slots = slotsOf(side.out)
  return slots.length === 0 ? AUTO : side.battle.dice.pick(slots)
}

export const easyHabit: Habit = (side, matchUps) => {
  if (side.asked !== Asked.turn) return firstNameable(side)
  const { out } = side
  const foe = side.foe.out
  const { effects } = matchUps.of(out, foe)
  const harm = (slot: number): number => damageOf(effects[slot], out, foe) * effects[slot].chance
  const attacks = slotsOf(out).filter((slot) => slot < effects.length && harm(slot) > 0)
  if (attacks.length === 0) return randomHabit(side, matchUps)
  return attacks.reduce((least, slot) => (harm(slot) < harm(least) ? slot : least))
}

export const aggressiveHabit: Habit = routine((user) =>
  user.movesTried === 0 ? slotWith(user, isBoost) : undefined,
)

export const defensiveHabit: Habit = routine((user) => {
  const { lastMove } = user
  const guard = user.movesTried === 0 ? slotWith(user, isGuard) : undefined
  const mayHeal = user.hp < user.maxHp && !(lastMove && isHeal(lastMove))
  return guard ?? (mayHeal ? slotWith(user, isHeal) : undefined)
})
