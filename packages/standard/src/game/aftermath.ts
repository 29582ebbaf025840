// What a Pokémon takes away from a battle: its wounds, its ailment, and the loss of a berry it ate.
import { add, defineComponent, has, store } from '@tallgrass/engine'
import { MOVE_SLOTS } from '@tallgrass/pokemon'
import { fitMaxHp } from '../rules/forms.ts'
import { fullPp } from '../rules/movesets.ts'
import { MOST_MOVES } from '../sets/set.ts'
import type { Fighter } from '../state/fighter.ts'
import { AILMENT_KINDS } from '../state/fighter-state.ts'

/** The moves of a Pokémon whose item may swap one as the battle opens, as the Rusted Sword does. */
export const Brought = defineComponent('Brought', {
  id: ['u16', MOST_MOVES],
  pp: ['u8', MOST_MOVES],
})

export function noteBrought({ battle, entity, stores: { moves, individual } }: Fighter): void {
  const item = individual.item[entity]
  if (item === 0 || !battle.catalogue.effect(item).life.beforeBattle) return
  const [first, end] = [entity * MOVE_SLOTS, entity * MOVE_SLOTS + MOST_MOVES]
  const brought = { id: [...moves.id.subarray(first, end)], pp: [...moves.pp.subarray(first, end)] }
  add(battle.world, entity, Brought.with(brought))
}

/** The move that comes back has spent the PP that its stand-in did. What Sketch learned stays. */
function swapMovesBack({ battle, entity, stores: { moves, individual } }: Fighter): void {
  const { id, pp } = store(battle.world, Brought)
  const { catalogue } = battle
  for (let slot = 0; slot < MOST_MOVES; slot++) {
    const [before, now] = [entity * MOST_MOVES + slot, entity * MOVE_SLOTS + slot]
    if (id[before] === moves.id[now] || id[before] === catalogue.moves.find('Sketch').id) continue
    const standIn = catalogue.moves.all.find((move) => move.id === moves.id[now])
    const given = Math.min(pp[before], standIn ? fullPp(standIn, individual.ppUps[entity]) : 0)
    moves.id[now] = id[before]
    moves.pp[now] = pp[before] - Math.max(0, given - moves.pp[now])
  }
}

function loseEatenBerry({ battle, entity, stores, itemId, lastItemId }: Fighter): void {
  const own = stores.individual.item[entity]
  if (own === 0 || own === itemId || own !== lastItemId) return
  const isBerry = battle.catalogue.items.all.some(({ id, details }) => id === own && details.eat)
  if (isBerry) stores.individual.item[entity] = 0
}

/** Its form, ability and item were changed only in the battle's own state, which is dropped. */
export function putRight(fighter: Fighter): void {
  const { battle, entity, stores } = fighter
  if (fighter.maxHp === 0) return
  fitMaxHp(fighter, fighter.ownForm)
  loseEatenBerry(fighter)
  if (has(battle.world, entity, Brought)) swapMovesBack(fighter)
  if (AILMENT_KINDS[stores.ailment.kind[entity]] === 'toxic') fighter.ailmentTurns = 0
}
