import type { JsonObject } from '@tallgrass/areas'
import { beginActivity, currentActivity } from '../activity.ts'
import type { Entity } from '../ecs/component.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events.ts'
import { viewThing } from '../view.ts'
import { spawnSite, typeOf } from './sites.ts'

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
): void {
  beginActivity(world, spawnSite(world, scene.id, undefined, properties), parent)
}
