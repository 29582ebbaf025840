import { type Area, sitesOf } from '@tallgrass/areas'
import { ailmentName } from '@tallgrass/battle/league'
import { select, store, type View, type World } from '@tallgrass/engine'
import { type Journal, type PlaceView, Visit } from '@tallgrass/overworld'
import { growthOf } from './growth/experience.ts'
import { badgesOf, teamOf } from './journey.ts'
import { worldPointOf } from './world/area-properties.ts'
import { ADVENTURE_AREAS, GOALS } from './world/index.ts'

const GYMS = ADVENTURE_AREAS.flatMap(({ objects }) =>
  objects.flatMap((site) => (site.type === 'gym' ? site.properties : [])),
).toSorted((a, b) => a.badge - b.badge)

function placeOf(area: Area | undefined): PlaceView[] {
  const point = worldPointOf(area)
  if (!area || !point) return []
  const exits = sitesOf(area).filter(({ type }) => type === 'exit')
  const links = [...new Set(exits.map(({ properties }) => String(properties?.to)))]
  return [{ id: area.id, name: area.name, theme: area.theme, x: point.x, y: point.y, links }]
}

function journalOf(world: World): Journal {
  const earned = badgesOf(world)
  const { source } = store(world, Visit)
  return {
    goal: GOALS[Math.min(earned, GOALS.length - 1)],
    badges: GYMS.map(({ badge, badgeName, element }) => ({
      name: badgeName,
      element,
      earned: badge < earned,
    })),
    places: select(world, Visit).flatMap((visit) => placeOf(source[visit])),
  }
}

/** Adds each Pokémon's ailment and growth, and the journal unless the game has its own areas. */
export function viewAdventure(world: World, view: View): Partial<View> {
  const party = teamOf(world).map((pokemon, index) => {
    const ailment = ailmentName(world, pokemon)
    return {
      ...view.trainer.party[index],
      ...(ailment && { ailment }),
      growth: growthOf(world, pokemon),
    }
  })
  const trainer = { ...view.trainer, party }
  return world.origin.areas ? { trainer } : { trainer, journal: journalOf(world) }
}
