import type { Cell } from '@tallgrass/areas'
import {
  abandonActivities,
  add,
  type Entity,
  ensure,
  has,
  oldestFirst,
  type Restoring,
  remove,
  selectAwake,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { Member, takeBackPokemon, trainerOf } from '@tallgrass/pokemon'
import { areaNamed } from '../area/find-area.ts'
import { enterVisit, travel } from '../area/travel.ts'
import { currentVisit, Travels, Visit, visitedArea } from '../area/visits.ts'
import { FromMap, Retired, siteMarkOf } from '../encounter/from-map.ts'
import { encounterTypesOf } from '../encounter/registry.ts'
import { Encounter, partsOfSite } from '../encounter/sites.ts'
import { lookAround } from '../systems/reveal-around.ts'
import { Away, Position, positionOf } from '../things/placement.ts'
import { dropLeftovers } from './drop-leftovers.ts'
import { checkKeys, matchEditedMap } from './match-edited-map.ts'

/** Until the area is built again, what stands in it waits as it does while the trainer is elsewhere. */
function putAside(world: World): Cell | undefined {
  const [trainer, visit] = [trainerOf(world), currentVisit(world)]
  ensure(!visit || has(world, visit, Visit), 'its area is missing')
  ensure(!visit || has(world, trainer, Position), 'the trainer is nowhere')
  const cell = visit ? positionOf(world, trainer) : undefined
  for (const thing of selectAwake(world, Away)) {
    const elsewhere = store(world, Away).visit[thing] !== visit && !has(world, thing, Position)
    ensure(elsewhere, 'something is outside its area')
  }
  for (const thing of selectAwake(world, Position)) {
    ensure(visit, 'its area is missing')
    if (thing !== trainer) add(world, thing, Away.with({ visit, ...positionOf(world, thing) }))
    remove(world, thing, Position)
  }
  return cell
}

/** A save leaves out the type of a map's site, and a spawned one may lack a part that its type has gained. */
function completeSites(world: World): void {
  for (const site of selectAwake(world, FromMap)) {
    ensure(has(world, store(world, FromMap).visit[site], Visit), 'a site is from no area')
    add(world, site, Encounter.with({ type: siteMarkOf(world, site).type }))
  }
  const { type, properties } = store(world, Encounter)
  for (const site of selectAwake(world, Encounter)) {
    if (has(world, site, FromMap) || !encounterTypesOf(setupOf(world)).has(type[site])) continue
    const away = has(world, site, Away) ? store(world, Away) : undefined
    const cell = { x: away?.x[site] ?? 0, y: away?.y[site] ?? 0 }
    const parts = partsOfSite(world, type[site], cell, properties[site] as undefined)
    add(world, site, ...parts.filter(({ component }) => !has(world, site, component)))
  }
}

/** Takes out of play the sites that their maps no longer have, and all that stood on a map that is gone. */
function retire(world: World, sites: readonly Entity[], restoring: Restoring): void {
  const stranded = selectAwake(world, Away).filter(
    (thing) => !visitedArea(world, store(world, Away).visit[thing]),
  )
  if (abandonActivities(world, new Set([...sites, ...stranded]))) {
    restoring.notice('What you were in the middle of is no longer part of this game.')
  }
  for (const holder of [...sites, ...stranded]) takeBackPokemon(world, holder, restoring)
  for (const follower of stranded) if (has(world, follower, Member)) remove(world, follower, Away)
  for (const site of sites) {
    for (const component of [Encounter, Away]) remove(world, site, component)
    add(world, site, Retired.with())
  }
}

function leaveLostArea(world: World, { notice }: Restoring): void {
  const visited = oldestFirst(world, selectAwake(world, Visit)).flatMap(
    (visit) => visitedArea(world, visit) ?? [],
  )
  const refuge = visited.at(-1) ?? world.origin.areas?.[0] ?? setupOf(world).campaign.areas[0]
  ensure(refuge, 'its area is missing')
  travel(world, refuge, { near: refuge.start })
  notice(`The place where you stood is no longer part of this game, so you are in ${refuge.name}.`)
}

/** Completes a world that holds only what was saved, from its areas as they are today. */
export function restoreMap(world: World, restoring: Restoring): void {
  ensure(has(world, world.session, Travels), 'it does not hold one game')
  const cell = putAside(world)
  const visits = oldestFirst(world, selectAwake(world, Visit))
  const { id, source } = store(world, Visit)
  for (const visit of visits)
    source[visit] ??= areaNamed(setupOf(world), world.origin.seed, id[visit])
  completeSites(world)
  dropLeftovers(world, restoring)
  retire(
    world,
    visits.flatMap((visit) => matchEditedMap(world, visit)),
    restoring,
  )
  checkKeys(world)
  if (!cell) return
  const edited = store(world, Visit).edited[currentVisit(world)] === 1
  const area = visitedArea(world, currentVisit(world))
  if (!area) leaveLostArea(world, restoring)
  else enterVisit(world, { at: cell, near: edited ? cell : undefined })
  if (edited || !area) lookAround(world)
}
