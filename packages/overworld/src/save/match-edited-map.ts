import type { Area } from '@tallgrass/areas'
import {
  add,
  type Entity,
  ensure,
  has,
  type Json,
  keyOf,
  remove,
  selectAwake,
  store,
  type World,
} from '@tallgrass/engine'
import * as v from 'valibot'
import { groundOf, Visit, visitedArea } from '../area/visits.ts'
import {
  FromMap,
  goneFrom,
  Retired,
  siteMarkOf,
  sitesFrom,
  untouchedSites,
} from '../encounter/from-map.ts'
import {
  layoutOf,
  type MarkedSite,
  markedSite,
  marksOf,
  matchMarks,
  type SiteMark,
} from '../encounter/site-marks.ts'
import { partsOfSite } from '../encounter/sites.ts'
import { Away } from '../things/placement.ts'
import { distance } from '../things/walking.ts'

const whole = v.pipe(v.number(), v.integer(), v.minValue(0))
const marksSchema = v.array(v.object({ type: v.string(), x: whole, y: whole }))
const fogSchema = v.record(v.pipe(v.string(), v.digits()), v.pipe(v.string(), v.hexadecimal()))

/** Gives a saved site what its map says of it today, apart from what play has changed. */
function refresh(world: World, entity: Entity, visit: Entity, { site, mark }: MarkedSite): void {
  const [encounter, ...parts] = partsOfSite(world, site.type, site, site.properties)
  const missing = parts.filter(({ component }) => !has(world, entity, component))
  const moved = has(world, entity, Away) && distance(siteMarkOf(world, entity), site) > 0
  add(world, entity, encounter, FromMap.with({ visit, mark }), ...missing)
  if (!moved && !has(world, entity, Retired)) return
  remove(world, entity, Retired)
  add(world, entity, Away.with({ visit, x: site.x, y: site.y }))
  store(world, Visit).edited[visit] = 1
}

function setKeysAside(world: World, visit: Entity, area: Area): void {
  store(world, Visit).firstKey[visit] = world.nextKey
  world.nextKey += marksOf(area).length
}

function adopt(world: World, visit: Entity, area: Area): void {
  const visits = store(world, Visit)
  const [ground, layout] = [groundOf(area), layoutOf(area)]
  if (visits.ground[visit] === ground && visits.layout[visit] === layout) return
  visits.ground[visit] = ground
  visits.edited[visit] = 1
  if (visits.layout[visit] === layout) return
  visits.layout[visit] = layout
  // The old keys may be too few, and saved sites hold some of them.
  setKeysAside(world, visit, area)
}

/** Whether a site that is new to the save has the key of the one that it replaced. */
function clashes(world: World, visit: Entity, area: Area, matched: readonly unknown[]): boolean {
  const firstKey = store(world, Visit).firstKey[visit]
  const taken = new Set(matched)
  return selectAwake(world).some((entity) => {
    const index = keyOf(world, entity) - firstKey
    return index in marksOf(area) && !taken.has(index)
  })
}

/**
 * Holds what a save knows of an area's sites against the area as it is today, and returns the
 * saved sites that it no longer has.
 */
export function matchEditedMap(world: World, visit: Entity): Entity[] {
  const area = visitedArea(world, visit)
  const isRetired = (site: Entity): number => Number(has(world, site, Retired))
  const sites = sitesFrom(world, visit).sort((a, b) => isRetired(a) - isRetired(b))
  const gone = goneFrom(world, visit)
  const saved = sites.map((site) => siteMarkOf(world, site))
  const fog = store(world, Visit).fog[visit] ?? {}
  ensure(
    v.is(marksSchema, gone) && v.is(marksSchema, saved) && v.is(fogSchema, fog),
    'an area is not valid',
  )
  if (!area) return sites
  adopt(world, visit, area)
  const matched = matchMarks(area, [...saved, ...gone])
  const today = matched.map((index) => (index === undefined ? undefined : markedSite(area, index)))
  const differs = (mark: SiteMark, at: number): boolean =>
    JSON.stringify(mark) !== JSON.stringify(today[at]?.mark)
  if ([...saved, ...gone].some(differs) && clashes(world, visit, area, matched))
    setKeysAside(world, visit, area)
  for (const [at, site] of sites.entries()) if (today[at]) refresh(world, site, visit, today[at])
  const stillGone = gone.map((mark, at) => today[sites.length + at]?.mark ?? mark)
  if (gone.length > 0) store(world, Visit).gone[visit] = stillGone as Json
  return sites.filter((_, at) => !today[at])
}

/** An untouched site takes its key from its place in the source, so nothing else may hold that key. */
export function checkKeys(world: World): void {
  const keys = new Set(selectAwake(world).map((entity) => keyOf(world, entity)))
  for (const visit of selectAwake(world, Visit)) {
    const area = visitedArea(world, visit)
    for (const index of area ? untouchedSites(world, visit, area) : []) {
      const key = store(world, Visit).firstKey[visit] + index
      ensure(key > 0 && key < world.nextKey && !keys.has(key), 'two entities have the same key')
      keys.add(key)
    }
  }
}
