import type { Area } from '@tallgrass/areas'
import { setupOf, type World } from '@tallgrass/engine'
import { holds } from '@tallgrass/gameplay/story'
import { encounterTypesOf } from '@tallgrass/overworld'
import type { Thing } from './chart.ts'
import { objectsIn } from './objects.ts'

/** These stay where the map has them. Any other may have been moved or taken since. */
const FIXTURES = ['sign', 'hospital', 'shop', 'gym', 'trainer', 'guard']

/** What stands on a map that the trainer is not on, going by how it is drawn. */
export function drawnThings(world: World, area: Area): Thing[] {
  const types = encounterTypesOf(setupOf(world))
  return objectsIn(setupOf(world), area).flatMap(
    ({ id, site: { type, properties = {} }, cells }) => {
      const { when } = properties
      if (when !== undefined && !holds(world, `${when}`)) return []
      const { solid = false } = types.get(type) ?? {}
      const blocks = typeof solid === 'function' ? solid(properties) : solid
      const stays = FIXTURES.includes(type) || when !== undefined
      return cells.map(({ x, y }) => ({
        id,
        key: 0,
        type,
        properties,
        x,
        y,
        solid: blocks && stays,
      }))
    },
  )
}
