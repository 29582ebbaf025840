import {
  add,
  currentActivity,
  defineComponent,
  type Entity,
  select,
  type World,
} from '@tallgrass/engine'
import { Encounter, Position, propertiesOf, startScene } from '@tallgrass/overworld'

declare module '@tallgrass/engine' {
  interface EventKinds {
    sceneEnded: { knot: string }
  }
}

/** On a scene: the site that its script calls "me". */
export const SceneOf = defineComponent('core:SceneOf', { site: 'entity' }, { immutable: true })

export const KNOT_PLAYER = 'story-scene'
/** The outcome of a scene that a lost battle has ended. */
export const CUT_SHORT = 'lost'

function siteWith(world: World, knot: string): Entity {
  const plays = (site: Entity): boolean => {
    const properties = propertiesOf(world, site)
    return (properties.knot ?? properties.after) === knot
  }
  return select(world, Encounter, Position).find(plays) ?? 0
}

/**
 * Plays a knot of the campaign's ink. From an encounter's system, return afterwards: it is entered
 * again with `done`, or with `lost` if a lost battle has cut the scene short. `site` is the script's "me".
 */
export function playKnot(
  world: World,
  knot: string,
  site = currentActivity(world) || siteWith(world, knot),
): void {
  const scene = startScene(world, { id: KNOT_PLAYER }, { knot }, currentActivity(world))
  add(world, scene, SceneOf.with({ site }))
}
