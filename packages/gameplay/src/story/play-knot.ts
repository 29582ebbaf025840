import { add, currentActivity, defineComponent, type World } from '@tallgrass/engine'
import { startScene } from '@tallgrass/overworld'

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

/**
 * Plays a knot of the campaign's ink. From an encounter's system, return afterwards: it is entered
 * again with `done`, or with `lost` if a lost battle has cut the scene short. `site` is the script's "me".
 */
export function playKnot(world: World, knot: string, site = currentActivity(world)): void {
  const scene = startScene(world, { id: KNOT_PLAYER }, { knot }, currentActivity(world))
  add(world, scene, SceneOf.with({ site }))
}
