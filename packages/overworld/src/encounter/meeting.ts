import {
  beginActivity,
  currentActivity,
  type Entity,
  emit,
  type JsonObject,
  type World,
} from '@tallgrass/engine'
import type { ThingView } from '../view/types.ts'
import { viewThing } from '../view/view-map.ts'
import { spawnSite, typeOf } from './sites.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    /** `thing` is the site as it was found, which the view no longer shows if it has gone. */
    met: { encounter: string; thing: ThingView }
  }
}

/** Begins a site's encounter, unless something else has begun: one meeting to a step. */
export function meet(world: World, site: Entity): void {
  if (currentActivity(world)) return
  emit(world, { type: 'met', encounter: typeOf(world, site).id, thing: viewThing(world, site) })
  beginActivity(world, site)
}

/** Begins an encounter that stands nowhere, such as an opening or a menu, ahead of any other. */
export function startScene(
  world: World,
  scene: { readonly id: string },
  properties?: JsonObject,
  parent: Entity = 0,
): Entity {
  const site = spawnSite(world, scene.id, undefined, properties)
  beginActivity(world, site, parent)
  return site
}
