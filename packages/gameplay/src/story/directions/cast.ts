import type { Cell } from '@tallgrass/areas'
import { type Entity, has, quoted, type World } from '@tallgrass/engine'
import { areaOf, findAnchor, findSite, Position, positionOf } from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'

/** An entity, `player`, or the name of an object on the current map. */
export type Somebody = Entity | string

export const PLAYER = 'player'

export function lookUpActor(world: World, who: Somebody): Entity | undefined {
  if (typeof who !== 'string') return who || undefined
  return who === PLAYER ? trainerOf(world) : findSite(world, who)
}

/** Undefined for one who is absent, so that a direction for them does nothing. */
export function actorOf(world: World, who: Somebody): Entity | undefined {
  const actor = lookUpActor(world, who)
  // A site that has gone for good has left its name as an anchor.
  if (!actor && typeof who === 'string' && !areaOf(world).anchors?.[who]) {
    throw new Error(`Nobody on the map ${quoted(areaOf(world).id)} is called ${quoted(who)}.`)
  }
  return actor && has(world, actor, Position) ? actor : undefined
}

/** Where somebody stands, or else the anchor of that name. */
export function spotOf(world: World, spot: Somebody | Cell): Cell {
  if (typeof spot === 'object') return spot
  const actor = lookUpActor(world, spot)
  if (actor && has(world, actor, Position)) return positionOf(world, actor)
  return findAnchor(areaOf(world), `${spot}`)
}
