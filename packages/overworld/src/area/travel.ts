import { type Area, type Cell, sitesOf } from '@tallgrass/areas'
import {
  type Entity,
  emit,
  oldestFirst,
  selectAwake,
  setupOf,
  spawn,
  store,
  type World,
} from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { isDueAt, updatePresenceUnseen, watchPresence } from '../encounter/presence.ts'
import { scatterSites } from '../encounter/scatter.ts'
import { scatterInDesigned } from '../encounter/scatter-designed.ts'
import { layoutOf } from '../encounter/site-marks.ts'
import { setUpSite } from '../encounter/sites.ts'
import { Away, place } from '../things/placement.ts'
import { buildArea, leaveArea } from './build-area.ts'
import { findAnchor, findArea } from './find-area.ts'
import { doorwayBeside, placeAfterEdit, safeCellNear } from './safe-cells.ts'
import { currentVisit, groundOf, Travels, Visit, visitedArea } from './visits.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    entered: { id: string; name: string }
  }
}

/** Where in an area `travel` arrives, and what becomes of the one that it leaves. */
export interface TravelOptions {
  /** A cell, or the name of one of the area's anchors; its start unless given. */
  readonly at?: Cell | string
  /** In place of `at`, for a cell remembered from earlier: an edit may have walled it in since. */
  readonly near?: Cell
  /** Discards the area being left, which otherwise stays as it is for the trainer's return. */
  readonly forget?: boolean
}

function spawnVisit(world: World, source: Area): Entity {
  const facts = {
    id: source.id,
    source,
    ground: groundOf(source),
    layout: layoutOf(source),
    firstKey: world.nextKey + 1,
  }
  const visit = spawn(world, Visit.with(facts))
  world.nextKey += sitesOf(source).length
  return visit
}

/** Builds the current Visit, with all that was left there, and puts the trainer in it. */
export function enterVisit(world: World, { at, near }: { at: Cell; near?: Cell }): void {
  const visit = currentVisit(world)
  const sites = buildArea(world)
  const away = store(world, Away)
  const waiting = selectAwake(world, Away).filter((thing) => away.visit[thing] === visit)
  const things = oldestFirst(world, waiting)
  if (store(world, Visit).edited[visit]) placeAfterEdit(world, things)
  else for (const thing of things) place(world, thing, { x: away.x[thing], y: away.y[thing] })
  store(world, Visit).edited[visit] = 0
  place(world, trainerOf(world), near ? safeCellNear(world, near) : at)
  // A site that has been set up is no longer untouched, so these are all new.
  for (const site of sites) setUpSite(world, site)
  watchPresence(world, sites)
  scatterInDesigned(world)
}

/** One steps out of a doorway, unless a site with a `when` is in front of it just now. */
function giveWay(world: World, area: Area, anchor: string, cell: Cell): void {
  const doorway = isDueAt(world, cell) ? doorwayBeside(world, cell) : undefined
  if (!doorway || (anchor !== 'start' && !area.objects.some(({ id }) => id === anchor))) return
  place(world, trainerOf(world), doorway)
  updatePresenceUnseen(world)
}

function destinationOf(world: World, to: Area | string): { area: Area; anchor?: string } {
  if (typeof to !== 'string') return { area: to }
  const [id, anchor] = to.split('#', 2)
  return { area: findArea(world, id), anchor }
}

/**
 * Takes the trainer to an area: as they left it if its id is known, or else fresh and hidden.
 * @example travel(world, 'house#back')
 */
export function travel(world: World, to: Area | string, options: TravelOptions = {}): void {
  const { area, anchor = 'start' } = destinationOf(world, to)
  const { at = anchor, near, forget = false } = options
  const cell = typeof at === 'string' ? findAnchor(area, at) : at
  leaveArea(world, forget)
  const known = oldestFirst(world, selectAwake(world, Visit)).find(
    (visit) => visitedArea(world, visit)?.id === area.id,
  )
  store(world, Travels).visit[world.session] = known ?? spawnVisit(world, area)
  enterVisit(world, { at: cell, near })
  if (typeof at === 'string' && !near) giveWay(world, area, at, cell)
  if (!known) scatterSites(world)
  emit(world, { type: 'entered', id: area.id, name: area.name })
}

/** Loads the next of the game's areas, fresh and hidden, starting over after the last. */
export function nextArea(world: World): void {
  const route = world.origin.areas ?? setupOf(world).campaign.areas
  const leg = store(world, Travels).legs[world.session]++
  travel(world, route[leg % route.length], { forget: true })
}
