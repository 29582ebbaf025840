import {
  type Area,
  badgesOf,
  definePlugin,
  type Journal,
  type PlaceView,
  type Plugin,
  sitesOf,
  visitedAreas,
  type World,
} from 'tallgrass/campaign'
import * as v from 'valibot'
import { ADVENTURE_AREAS, GOALS } from './world/index.ts'

const GYMS = ADVENTURE_AREAS.flatMap(({ objects }) =>
  objects.flatMap((site) => (site.type === 'gym' ? site.properties : [])),
).toSorted((a, b) => a.badge - b.badge)

const POINT = v.object({ x: v.number(), y: v.number() })

function placeOf(area: Area): PlaceView[] {
  const point = area.properties?.place
  if (!v.is(POINT, point)) return []
  const exits = sitesOf(area).filter(({ type }) => type === 'exit')
  const links = [...new Set(exits.map(({ properties }) => String(properties?.to).split('#')[0]))]
  return [{ id: area.id, name: area.name, theme: area.theme, x: point.x, y: point.y, links }]
}

function journalOf(world: World): Journal {
  const earned = badgesOf(world)
  return {
    goal: GOALS[Math.min(earned, GOALS.length - 1)],
    badges: GYMS.map(({ badge, badgeName, element }) => ({
      name: badgeName,
      element,
      earned: badge < earned,
    })),
    places: visitedAreas(world).flatMap(placeOf),
  }
}

/** Adds the journal, unless the game has its own areas. */
export const journal: Plugin = definePlugin({
  id: 'adventure-play',
  view: (world) => (world.origin.areas ? {} : { journal: journalOf(world) }),
})
