// What a move would do, as far as its user's side can tell.
import type { TypeName } from '@tallgrass/dex/standard'
import { formId } from '../define/catalogue.ts'
import type { StandardMove } from '../define/move.ts'
import { cloneBattle } from '../program/scratch.ts'
import { obstacleTo } from '../rules/aim.ts'
import { takeForm, terastallize } from '../rules/forms.ts'
import { effectivenessOf, isImmune } from '../rules/types.ts'
import { newUse, shape } from '../rules/use-move.ts'
import { NO_ABILITY } from '../sets/set.ts'
import type { Fighter } from '../state/fighter.ts'
import type { MoveUse } from '../state/move-use.ts'
import { readBattle } from '../state/refresh.ts'
import { disclosedOf } from './disclosed.ts'

export interface Preview {
  readonly type: TypeName
  readonly category: StandardMove['category']
  readonly power: number
  readonly accuracy: number
  /** A multiplier, for an attack on a foe that is there. */
  readonly effectiveness?: number
}

/** The same Pokémon in a copy of the battle, whose foe is only what it has been seen to be. */
function asKnownTo(user: Fighter): Fighter {
  const copy = cloneBattle(user.battle)
  const foe = user.side.foe.out
  const guess = copy.fighters[foe.seat]
  guess.abilityId = (disclosedOf(foe, 'ability') ?? copy.catalogue.abilities.find(NO_ABILITY)).id
  guess.itemId = disclosedOf(foe, 'item')?.id ?? 0
  if (foe.disguise) {
    takeForm(guess, foe.disguise.form, formId(foe.disguise.form))
    guess.packedTypes = foe.packedTypes
  }
  readBattle(copy)
  return copy.fighters[user.seat]
}

function multiplierOf(move: MoveUse): number | undefined {
  const { target, user, facts } = move
  if (!move.isAttack || target === user || !target.isOut) return undefined
  if (isImmune(move) || (!target.isHidden && obstacleTo(move) !== undefined)) return 0
  return facts.rules.fixedDamage || facts.rules.knocksOut ? 1 : 2 ** effectivenessOf(move)
}

/** It changes nothing, and draws none of the battle's dice. */
export function previewMove(user: Fighter, facts: StandardMove, withTera = false): Preview {
  try {
    const copy = asKnownTo(user)
    if (withTera) terastallize(copy)
    const move = newUse(facts, copy, 'chosen')
    copy.battle.move = move
    shape(move)
    const { type, category, power, accuracy } = move
    return { type, category, power, accuracy, effectiveness: multiplierOf(move) }
  } catch {
    // A hook that throws is blamed when the move is used. Until then the menu must still open.
    return facts
  }
}
