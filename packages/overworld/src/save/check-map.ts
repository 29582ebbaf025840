import { Active, type Entity, ensure, has, selectAwake, store, type World } from '@tallgrass/engine'
import { HP, Inventory, Member, Party, trainerOf } from '@tallgrass/pokemon'
import { Visit, visitedArea } from '../area/visits.ts'
import { Encounter } from '../encounter/sites.ts'
import { Away, Position } from '../things/placement.ts'
import { Tile } from '../tiles/grid.ts'

/** The game, its areas and its trainer must outlast whatever happens to sites and parties. */
function lasts(world: World, entity: Entity): boolean {
  return ![Encounter, Member, Active, Away, Tile].some((part) => has(world, entity, part))
}

/** Throws unless the trainer is whole, and on the map if there is one. It costs the same in any game. */
export function checkTrainer(world: World): void {
  const trainer = trainerOf(world)
  ensure(
    [HP, Inventory, Party].every((part) => has(world, trainer, part)),
    'it has no trainer',
  )
  const apart = trainer !== world.session && !has(world, world.session, Position)
  ensure(apart && lasts(world, trainer) && lasts(world, world.session), 'its entities are mixed up')
  ensure(!world.grid || has(world, trainer, Position), 'the trainer is nowhere')
}

/** Throws unless everything that waits for the trainer is inside an area that they have been to. */
export function checkVisits(world: World): void {
  for (const visit of selectAwake(world, Visit)) {
    const apart =
      visit !== trainerOf(world) && visit !== world.session && !has(world, visit, Position)
    ensure(apart && lasts(world, visit), 'its entities are mixed up')
  }
  const { visit, x, y } = store(world, Away)
  for (const thing of selectAwake(world, Away)) {
    ensure(has(world, visit[thing], Visit), 'something is outside its area')
    const area = visitedArea(world, visit[thing])
    if (!area || store(world, Visit).edited[visit[thing]]) continue
    ensure(x[thing] < area.width && y[thing] < area.height, 'something is outside its area')
  }
}
