import { formById } from '../define/catalogue.ts'
import type { StandardBattle } from '../state/battle.ts'
import type { Fighter } from '../state/fighter.ts'
import { readBattle } from '../state/refresh.ts'
import { endBattle } from './fainting.ts'
import { takeForm } from './forms.ts'
import { updatePaces } from './stats.ts'
import { putOnField, queueEntry } from './switching.ts'
import { playQueue } from './turn.ts'

function prepare(fighter: Fighter, position: number): void {
  const { form, ability, item } = fighter.stores.individual
  const { entity } = fighter
  fighter.row.fill(0)
  fighter.baseFormId = form[entity]
  fighter.abilityId = ability[entity]
  fighter.baseAbilityId = ability[entity]
  fighter.itemId = item[entity]
  fighter.position = position
  fighter.fainted = fighter.hp === 0
  if (!fighter.fainted) fighter.side.able++
  takeForm(fighter, formById(form[entity]), form[entity])
}

/**
 * Starts a battle from the Pokémon as they are, and plays up to the first request. Each side's
 * first that can fight leads. `conditions` are on the field from the start.
 */
export function openBattle(battle: StandardBattle, conditions: readonly string[] = []): void {
  const { field, sides, queue } = battle
  field.row.fill(0)
  queue.length = 0
  for (const side of sides) {
    side.row.fill(0)
    side.team.forEach(prepare)
    side.outSeat = side.team[0].seat
  }
  readBattle(battle)
  const beaten = sides.find(({ able }) => able === 0)
  if (beaten) {
    endBattle(battle, beaten.foe.able > 0 ? beaten.foe : undefined)
    return
  }
  for (const fighter of battle.fighters) fighter.item?.life.beforeBattle?.(fighter)
  for (const name of conditions) field.add(name, sides[0].out)
  for (const side of sides) putOnField(side.team.find(({ fainted }) => !fainted) as Fighter, false)
  updatePaces(battle)
  for (const side of sides) queueEntry(side.out)
  playQueue(battle)
}
