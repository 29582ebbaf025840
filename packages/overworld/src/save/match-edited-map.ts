import type { Area } from '@tallgrass/areas'
import {
  add,
  type Entity,
  ensure,
  has,
  hashOfArea,
  type Json,
  keyOf,
  remove,
  selectAwake,
  store,
  type World,
} from '@tallgrass/engine'
import * as v from 'valibot'
import { Visit, visitedArea } from '../area/visits.ts'
import {
  FromMap,
  goneFrom,
  markOf,
  Retired,
  sitesFrom,
  untouchedSites,
} from '../encounter/from-map.ts'
import { layoutOf, type MarkedSite, marksOf, matchMarks } from '../encounter/site-marks.ts'
import { partsOfSite } from '../encounter/sites.ts'
import { Away } from '../things/placement.ts'

const whole = v.pipe(v.number(), v.integer(), v.minValue(0))
const marksSchema = v.array(v.object({ type: v.string(), x: whole, y: whole }))
const fogSchema = v.record(v.pipe(v.string(), v.digits()), v.pipe(v.string(), v.hexadecimal()))

/** Gives a saved site what its map says of it today, apart from what play has changed. */
function refresh(world: World, entity: Entity, visit: Entity, { site, mark }: MarkedSite): void {
  const [encounter, ...parts] = partsOfSite(world, site.type, site, site.properties)
  const missing = parts.filter(({ component }) => !has(world, entity, component))
  add(world, entity, encounter, FromMap.with({ visit, mark }), ...missing)
  if (!has(world, entity, Retired)) return
  remove(world, entity, Retired)
  add(world, entity, Away.with({ visit, x: site.x, y: site.y }))
}

function adopt(world: World, visit: Entity, area: Area): void {
  const visits = store(world, Visit)
  if (visits.hash[visit] === hashOfArea(area)) return
  visits.hash[visit] = hashOfArea(area)
  visits.edited[visit] = 1
  if (visits.layout[visit] === layoutOf(area)) return
  visits.layout[visit] = layoutOf(area)
  // The old keys may be too few, and saved sites hold some of them.
  visits.firstKey[visit] = world.nextKey
  world.nextKey += marksOf(area).length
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
  const saved = sites.map((site) => markOf(world, site))
  const fog = store(world, Visit).fog[visit] ?? {}
  ensure(
    v.is(marksSchema, gone) && v.is(marksSchema, saved) && v.is(fogSchema, fog),
    'an area is not valid',
  )
  if (!area) return sites
  adopt(world, visit, area)
  const today = matchMarks(area, [...saved, ...gone]).map((index) => marksOf(area)[index ?? -1])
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
