import { type Area, sitesOf } from '@tallgrass/areas'
import type { PlaceView } from '@tallgrass/overworld'
import * as v from 'valibot'

/** The region as a whole. It is worked out from every map, so that a page need download none for it. */
export interface Chart {
  readonly places: readonly PlaceView[]
  /** For each map that has no `place`, the id of the place that is the fewest doors away. */
  readonly within: Readonly<Record<string, string>>
}

const POINT = v.object({ x: v.number(), y: v.number() })
const SERVICES = ['hospital', 'shop', 'gym'] as const

function waysOutOf(area: Area): string[] {
  const ways = sitesOf(area).filter(({ type }) => type === 'exit' || type === 'door')
  return ways.map(({ properties }) => String(properties?.to).split('#')[0])
}

function offers(area: Area, service: string): boolean {
  return area.theme.startsWith(service) || sitesOf(area).some(({ type }) => type === service)
}

/** A map without a `place`, such as a house or a gate, counts as a part of the nearest that has one. */
export function chartOf(areas: readonly Area[]): Chart {
  const byId = new Map(areas.map((area) => [area.id, area]))
  const placed = areas.filter(({ properties }) => v.is(POINT, properties?.place))
  const owners = new Map(placed.map((area) => [area, area.id]))
  // The loop also visits what it adds, which makes it a search by breadth.
  for (const [area, owner] of owners) {
    for (const next of waysOutOf(area).flatMap((id) => byId.get(id) ?? []))
      if (!owners.has(next)) owners.set(next, owner)
  }
  const ownerOf = (id: string): string => owners.get(byId.get(id) as Area) ?? id
  const places = placed.map(({ id, name, theme, properties }): PlaceView => {
    const parts = areas.filter((area) => owners.get(area) === id)
    const links = [...new Set(parts.flatMap(waysOutOf).map(ownerOf))].filter((to) => to !== id)
    const services = SERVICES.filter((service) => parts.some((part) => offers(part, service)))
    return { id, name, theme, ...v.parse(POINT, properties?.place), links, services }
  })
  const inner = [...owners].filter(([area, owner]) => area.id !== owner)
  return { places, within: Object.fromEntries(inner.map(([area, owner]) => [area.id, owner])) }
}
