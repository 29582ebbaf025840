import {
  abandonActivities,
  despawn,
  type Entity,
  has,
  quoted,
  type Restoring,
  remove,
  selectAwake,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { dropUnknownItems, Member, takeBackPokemon, trainerOf } from '@tallgrass/pokemon'
import { FromMap } from '../encounter/from-map.ts'
import { encounterTypesOf } from '../encounter/registry.ts'
import { Encounter } from '../encounter/sites.ts'
import { terrainsOf } from '../terrain/define-terrain.ts'
import { Away, Position } from '../things/placement.ts'
import { Terrain } from '../tiles/grid.ts'

/** Whether a thing stood on a map for a plug-in that is gone, or is a site of a type that is. */
function isOrphan(world: World, entity: Entity): boolean {
  if (!has(world, entity, Encounter))
    return [Position, Away, FromMap].some((part) => has(world, entity, part))
  return !encounterTypesOf(setupOf(world)).has(store(world, Encounter).type[entity])
}

/** Clears away what plug-ins that were dropped have left behind, and returns the player's Pokémon. */
export function dropLeftovers(world: World, restoring: Restoring): void {
  abandonActivities(world, restoring.stripped)
  dropUnknownItems(world, restoring)
  for (const tile of selectAwake(world, Terrain)) {
    const id = store(world, Terrain).id[tile]
    if (terrainsOf(setupOf(world)).has(id)) continue
    restoring.lose(`the terrain ${quoted(id)}, which no plug-in has`)
    remove(world, tile, Terrain)
  }
  const stripped = [...restoring.stripped].filter(
    (entity) => entity !== trainerOf(world) && !has(world, entity, Member),
  )
  const orphans = stripped.filter((entity) => isOrphan(world, entity))
  for (const holder of stripped) takeBackPokemon(world, holder, restoring)
  for (const orphan of orphans) {
    // Its plug-in may come back, and the site with it.
    remove(world, orphan, FromMap)
    despawn(world, orphan)
  }
}
