import type { Area } from '@tallgrass/areas'
import {
  type Component,
  defineComponent,
  type Entity,
  has,
  type Json,
  oldestFirst,
  remove,
  selectAwake,
  store,
  type World,
} from '@tallgrass/engine'
import { Visit } from '../area/visits.ts'
import { marksOf, matchMarks, type SiteMark } from './site-marks.ts'

const ORIGIN = { visit: 'entity', mark: 'json' } as const

/** On a site that a map placed: the Visit of that map, and the site's `SiteMark`. */
export const FromMap: Component<typeof ORIGIN> = defineComponent('core:FromMap', ORIGIN, {
  immutable: true,
  onDespawn: strikeFromMap,
})

/** On a site that its map no longer has. It stands nowhere, and keeps its state in case it returns. */
export const Retired = defineComponent('core:Retired', {})

export function siteMarkOf(world: World, site: Entity): SiteMark {
  return store(world, FromMap).mark[site] as SiteMark
}

/** Whether a site is retired, and would be of this type if its map brought it back. */
export function isRetiredAs(world: World, site: Entity, type: string): boolean {
  if (!has(world, site, Retired)) return false
  return !has(world, site, FromMap) || siteMarkOf(world, site).type === type
}

export function goneFrom(world: World, visit: Entity): readonly SiteMark[] {
  return (store(world, Visit).gone[visit] ?? []) as readonly SiteMark[]
}

/** Notes that a site is no longer one of its map's, so that the map does not place it again. */
export function strikeFromMap(world: World, site: Entity): void {
  if (!has(world, site, FromMap)) return
  const visit = store(world, FromMap).visit[site]
  store(world, Visit).gone[visit] = [...goneFrom(world, visit), siteMarkOf(world, site)] as Json
  remove(world, site, FromMap)
}

/** The saved sites that a Visit's map placed, oldest first. */
export function sitesFrom(world: World, visit: Entity): Entity[] {
  const sites = selectAwake(world, FromMap).filter(
    (site) => store(world, FromMap).visit[site] === visit,
  )
  return oldestFirst(world, sites)
}

/** The indexes of the area's sites that are neither saved nor gone. */
export function untouchedSites(world: World, visit: Entity, area: Area): number[] {
  const present = sitesFrom(world, visit).filter((site) => !has(world, site, Retired))
  const marks = [...present.map((site) => siteMarkOf(world, site)), ...goneFrom(world, visit)]
  const touched = new Set(matchMarks(area, marks))
  return [...marksOf(area).keys()].filter((index) => !touched.has(index))
}
