import { Battle, currentFight, type Fight, Side, Staging, strategyNamed } from '@tallgrass/battle'
import {
  Active,
  type Entity,
  ensure,
  has,
  isOver,
  selectAwake,
  store,
  type World,
} from '@tallgrass/engine'
import { Encounter, Position } from '@tallgrass/overworld'
import { Moves, ownerOf, Party } from '@tallgrass/pokemon'
import { menuNamed } from './define-menu.ts'
import { refereeOf } from './referee.ts'

function checkSide(fight: Fight, side: Entity, other: Entity): void {
  const { world } = fight
  const { active, foe } = fight.side
  const whole = has(world, side, Side) && has(world, side, Party) && side !== other
  ensure(whole && foe[side] === other, 'its battle has lost a side')
  ensure(!active[side] || ownerOf(world, active[side]) === side, 'a stranger is in its battle')
}

function checkFight(fight: Fight): void {
  const { world, entity, near, far } = fight
  const staging = store(world, Staging)
  ensure(has(world, entity, Battle) && has(world, entity, Active), 'its battle is incomplete')
  ensure(
    has(world, entity, menuNamed(staging.menu[entity]).of(world).component),
    'its battle has lost its menu',
  )
  for (const id of [staging.nearStrategy[entity], staging.farStrategy[entity]]) {
    if (id) strategyNamed(id).of(world)
  }
  const apart = ![Encounter, Position, Party, Moves].some((part) => has(world, entity, part))
  ensure(apart, 'its entities are mixed up')
  checkSide(fight, near, far)
  checkSide(fight, far, near)
  ensure(!fight.loser, 'its battle is both decided and under way')
  const asking = staging.asking[entity]
  ensure(asking === near || asking === far, 'its battle asks nobody')
  const wild = staging.wild[entity]
  ensure(!wild || ownerOf(world, wild) === far, 'its wild Pokémon is on the wrong side')
  ensure(!has(world, staging.home[entity], Moves), 'a Pokémon is held by another')
  refereeOf(fight).check(fight)
}

/** Throws unless a saved battle can be fought on. */
export function checkBattle(world: World): void {
  // A game can end in the middle of a battle, which then stays as it was.
  if (isOver(world)) return
  const battles = selectAwake(world, Staging).length
  const paired =
    selectAwake(world, Battle).length === battles && selectAwake(world, Side).length === battles * 2
  ensure(battles <= 1 && paired, 'its battle is incomplete')
  const fight = currentFight(world)
  if (fight) checkFight(fight)
}
