import { type Area, type Cell, sitesOf } from '@tallgrass/areas'
import { removeEntity } from 'bitecs'
import { Active, Away, Member, Position, Region, Session } from '../components.ts'
import { despawn } from '../despawn.ts'
import type { Entity } from '../ecs/component.ts'
import {
  add,
  Dormant,
  has,
  keyOf,
  oldestFirst,
  select,
  selectAwake,
  spawn,
} from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { scatterSites } from '../encounter/scatter.ts'
import { setUpSite, spawnSourceSite } from '../encounter/sites.ts'
import { emit } from '../events.ts'
import { trainerOf } from '../session.ts'
import { setupOf } from '../setup.ts'
import { type PackedFog, packFog, unpackFog } from './fog.ts'
import { createGrid } from './grid.ts'
import { lift, place, positionOf } from './placement.ts'

function currentRegion(world: World): Entity {
  return store(world, Session).region[world.session]
}

/** Writes the current area's fog and changes into its Region, where a save finds them. */
export function recordRegion(world: World): void {
  if (!world.grid) return
  const region = store(world, Region)
  region.revealed[currentRegion(world)] = packFog(world)
  region.woken[currentRegion(world)] = world.grid.woken.toSorted((a, b) => a - b)
}

/** Builds the tiles and the dormant sites of the current Region, and returns those sites. */
export function buildRegion(world: World): Entity[] {
  const entity = currentRegion(world)
  const region = store(world, Region)
  const area = region.source[entity] as Area
  const grid = createGrid(world, area)
  world.grid = grid
  unpackFog(world, (region.revealed[entity] ?? {}) as PackedFog)
  const woken = new Set((region.woken[entity] ?? []) as readonly number[])
  for (const index of woken) grid.woken.push(index)
  return sitesOf(area).flatMap((site, index) =>
    woken.has(index) ? [] : spawnSourceSite(world, site, index, region.firstKey[entity] + index),
  )
}

function leaveRegion(world: World, forget: boolean): void {
  const { grid } = world
  if (!grid) return
  const region = currentRegion(world)
  recordRegion(world)
  for (const thing of oldestFirst(world, selectAwake(world, Position))) {
    // Despawning an earlier thing takes along whatever it held.
    if (!has(world, thing, Position)) continue
    const cell = positionOf(world, thing)
    lift(world, thing)
    if (thing === trainerOf(world) || has(world, thing, Member)) continue
    if (!forget) add(world, thing, Away.with({ region, ...cell }))
    else if (!has(world, thing, Active)) despawn(world, thing)
  }
  for (const site of grid.occupants) {
    if (has(world, site, Dormant)) removeEntity(world, site)
  }
  for (const tile of grid.tiles) removeEntity(world, tile)
  world.grid = undefined
  if (forget) despawn(world, region)
}

function openRegion(world: World, area: Area, arrival: Cell): void {
  const region = spawn(world, Region.with({ source: area, firstKey: world.nextKey + 1 }))
  world.nextKey += sitesOf(area).length
  store(world, Session).region[world.session] = region
  const sites = buildRegion(world)
  place(world, trainerOf(world), arrival)
  for (const site of sites) setUpSite(world, site)
  scatterSites(world)
}

function reopenRegion(world: World, region: Entity, arrival: Cell): void {
  store(world, Session).region[world.session] = region
  buildRegion(world)
  place(world, trainerOf(world), arrival)
  const away = store(world, Away)
  for (const thing of select(world, Away)) {
    if (away.region[thing] === region) place(world, thing, { x: away.x[thing], y: away.y[thing] })
  }
}

export interface TravelOptions {
  /** Where the trainer arrives; the area's start unless given. */
  readonly at?: Cell
  /** Discards the area being left, which otherwise stays as it is for the trainer's return. */
  readonly forget?: boolean
}

/** Takes the trainer to an area: as they left it if its id is known, or else fresh and hidden. */
export function travel(world: World, area: Area, { at, forget = false }: TravelOptions = {}): void {
  leaveRegion(world, forget)
  const { source } = store(world, Region)
  const known = select(world, Region).find((region) => source[region]?.id === area.id)
  if (known) reopenRegion(world, known, at ?? area.start)
  else openRegion(world, area, at ?? area.start)
  emit(world, { type: 'entered', id: area.id, name: area.name })
}

/** Loads the next of the game's areas, fresh and hidden, starting over after the last. */
export function nextArea(world: World): void {
  const route = world.origin.areas ?? setupOf(world).campaign.areas
  const leg = store(world, Session).legs[world.session]++
  travel(world, route[leg % route.length], { forget: true })
}

export function regionKey(world: World): number {
  return keyOf(world, currentRegion(world))
}
