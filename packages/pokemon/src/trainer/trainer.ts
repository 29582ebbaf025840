import { type Entity, playerOf, spawn, type World } from '@tallgrass/engine'
import { HP } from '../creature/health.ts'
import { Name } from '../look/name.ts'
import { Look } from '../look/sprite.ts'
import { Inventory } from './inventory.ts'
import { Party } from './party.ts'

/** The player's trainer. */
export function trainerOf(world: World): Entity {
  return playerOf(world)
}

export function spawnTrainer(world: World): Entity {
  const look = Look.with({ sprite: 'player' })
  return spawn(world, Name.with(), look, HP.with(), Inventory.with(), Party.with())
}
