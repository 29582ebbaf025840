import { type Entity, has, type World, wake } from '@tallgrass/engine'
import { nameOf } from '@tallgrass/pokemon'
import { currentVisit } from '../area/visits.ts'
import { Position } from '../things/placement.ts'
import { gridOf } from '../tiles/grid.ts'
import { FromMap, siteMarkOf, sitesFrom } from './from-map.ts'
import { Encounter } from './sites.ts'

/** The name of the object that placed a site, or '' if it has none. */
export function objectNameOf(world: World, site: Entity): string {
  return (has(world, site, FromMap) && siteMarkOf(world, site).id) || ''
}

/**
 * The site of the current area that was placed by the object of this name, or else one that is
 * called so. One that is absent for now counts too, after any that is there.
 */
export function findSite(world: World, name: string): Entity | undefined {
  const all = [...gridOf(world).occupants, ...sitesFrom(world, currentVisit(world))]
  const sites = all.filter((site) => has(world, site, Encounter))
  const called = sites.filter((site) => nameOf(world, site) === name)
  const site =
    sites.find((one) => objectNameOf(world, one) === name) ??
    called.find((one) => has(world, one, Position)) ??
    called[0]
  return site && wake(world, site)
}
