import { tell } from '../hooks/dispatch.ts'
import { At } from '../hooks/moments.ts'
import type { Fall, StandardBattle } from '../state/battle.ts'
import type { BattleSide } from '../state/side.ts'
import { endAbility } from './abilities.ts'
import { writeAilment } from './ailments.ts'
import { fitMaxHp } from './forms.ts'
import { endItem } from './items.ts'
import { takeOffField } from './leaving.ts'

function faint({ fighter, source, cause }: Fall): void {
  const { side, stores, entity } = fighter
  side.able--
  side.faints++
  fighter.battle.log?.add({ type: 'fainted', who: fighter.who })
  tell(At.faint, fighter, undefined, source, cause)
  endAbility(fighter)
  endItem(fighter)
  if (fighter.revertsOnFaint && !fighter.transformed) {
    fighter.baseFormId = stores.individual.form[entity]
    fighter.baseAbilityId = stores.individual.ability[entity]
    fitMaxHp(fighter, fighter.baseForm)
  }
  fighter.revertsOnFaint = false
  fighter.terastallized = false
  fighter.fainted = true
  side.faintedThisTurn = true
  writeAilment(fighter, '')
  takeOffField(fighter)
}

export function endBattle(battle: StandardBattle, winner: BattleSide | undefined): void {
  battle.field.isOver = true
  battle.field.winnerNumber = winner ? winner.index + 1 : 0
  battle.log?.add({ type: 'over', winner: winner?.index })
}

/** If both sides are out, the one whose Pokémon fainted last has won. */
function checkWin(battle: StandardBattle, last: BattleSide): void {
  if (last.foe.able === 0) endBattle(battle, last)
  else if (last.able === 0) endBattle(battle, last.foe)
}

function settleAll(battle: StandardBattle): void {
  const { falls } = battle
  const count = falls.length
  // A fall stays listed while it is dealt with, so that nothing lists it again.
  for (let at = 0; at < falls.length; at++) faint(falls[at])
  const { fighter, source, cause } = falls[falls.length - 1]
  while (falls.length > 0) falls.pop()
  checkWin(battle, fighter.side)
  if (!battle.field.isOver && source && cause?.kind === 'move') {
    tell(At.knockOut, source, undefined, count)
  }
}

/** Has the Pokémon whose HP has run out faint, in that order. Returns whether the battle is over. */
export function settleFaints(battle: StandardBattle): boolean {
  if (battle.falls.length > 0 && !battle.field.isOver) settleAll(battle)
  return battle.field.isOver
}
