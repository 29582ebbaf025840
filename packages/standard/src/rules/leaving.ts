import { BORROWED_PP_AT, STATS_AT, Went } from '../state/cells.ts'
import type { Fighter } from '../state/fighter.ts'
import { refreshFighter } from '../state/refresh.ts'
import { endCondition } from './conditions.ts'
import { takeForm } from './forms.ts'

function endTies(fighter: Fighter): void {
  const other = fighter.side.foe.out
  for (let at = other.conditions.length - 1; at >= 0; at--) {
    const { effect, source } = other.conditions[at]
    if (effect.life.tiedToSource && source === fighter) endCondition(other, other, effect.name)
  }
}

/** Takes a Pokémon off the field, and with that all that it had only while it was there. */
export function takeOffField(fighter: Fighter): void {
  const { row, conditions, battle } = fighter
  // Its stages and its borrowed moves.
  for (let cell = BORROWED_PP_AT; cell < STATS_AT; cell++) row[cell] = 0
  while (conditions.length > 0) fighter.detach(conditions[conditions.length - 1])
  if (fighter.abilityId !== fighter.baseAbilityId) {
    fighter.abilityId = fighter.baseAbilityId
    fighter.ability = battle.catalogue.effect(fighter.baseAbilityId)
  }
  const { baseFormId } = fighter
  takeForm(fighter, fighter.formId === baseFormId ? fighter.form : fighter.baseForm, baseFormId)
  fighter.isOut = false
  fighter.transformed = false
  fighter.isDragged = false
  fighter.isRecalled = false
  fighter.lastMoveId = 0
  fighter.lastMoveType = 0
  fighter.went = Went.notYet
  fighter.wentLastTurn = Went.notYet
  fighter.hpWhenHurt = 0
  fighter.lastBlow = 0
  fighter.woundedBy = 0
  fighter.disguiseSeat = 0
  refreshFighter(fighter)
  endTies(fighter)
}
