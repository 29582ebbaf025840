// A site with the property `when` is on its map only while that holds.
import type { Cell } from '@tallgrass/areas'
import {
  Active,
  add,
  defineComponent,
  defineService,
  defineSystem,
  type Entity,
  emit,
  has,
  keyOf,
  remove,
  type Service,
  type System,
  type World,
  wake,
} from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { currentVisit } from '../area/visits.ts'
import { lift, Position, peekAt, place, positionOf } from '../things/placement.ts'
import { isRevealed } from '../tiles/fog.ts'
import { gridOf } from '../tiles/grid.ts'
import type { ThingView } from '../view/types.ts'
import { viewThing } from '../view/view-map.ts'
import { siteMarkOf, sitesFrom } from './from-map.ts'
import { Encounter, isSolid, isVisible, propertiesOf, typeOf } from './sites.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    appeared: { thing: ThingView }
    vanished: { who: number; thing: ThingView }
  }
}

/** Says whether a condition such as `metRival and not night` holds. */
export const Conditions: Service<(world: World, condition: string) => boolean> =
  defineService('conditions')

/** On a site of a map whose `when` does not hold. It stands nowhere, and keeps its state. */
export const Absent = defineComponent('core:Absent', {})

function isWanted(world: World, site: Entity): boolean {
  const { when = '' } = propertiesOf(world, site)
  return when === '' || Conditions.of(world)(world, `${when}`)
}

function isSeen(world: World, site: Entity): boolean {
  return isVisible(world, site) && isRevealed(world, positionOf(world, site))
}

function bringOn(world: World, site: Entity, isShown: boolean): void {
  const cell = siteMarkOf(world, site)
  if (isSolid(world, site) && peekAt(world, cell).includes(trainerOf(world))) return
  remove(world, site, Absent)
  place(world, site, cell)
  if (isShown && isSeen(world, site))
    emit(world, { type: 'appeared', thing: viewThing(world, site) })
}

function takeOff(world: World, site: Entity, isShown: boolean): void {
  if (has(world, site, Active) || !has(world, site, Position)) return
  if (isShown && isSeen(world, site))
    emit(world, { type: 'vanished', who: keyOf(world, site), thing: viewThing(world, site) })
  lift(world, wake(world, site))
  add(world, site, Absent.with())
}

function update(world: World, isShown: boolean): void {
  for (const [site, key] of world.grid?.conditional ?? []) {
    // It may have been despawned, and its id given to another.
    if (!has(world, site, Encounter) || keyOf(world, site) !== key) continue
    const wanted = isWanted(world, site)
    if (wanted && has(world, site, Absent)) bringOn(world, site, isShown)
    else if (!wanted) takeOff(world, site, isShown)
  }
}

/**
 * Brings the area's sites in line with their `when` at once, and not as the command ends. One that
 * is being met waits, and so does one that would appear on top of the trainer.
 */
export function updatePresence(world: World): void {
  update(world, true)
}

/** The same with no events, for an area that is not on show yet. */
export function updatePresenceUnseen(world: World): void {
  update(world, false)
}

/** Finds the sites to watch in an area that has just been built. `fresh` are its dormant ones. */
export function watchPresence(world: World, fresh: readonly Entity[]): void {
  const grid = gridOf(world)
  // Other maps may use the word for something else.
  if (!grid.area.properties?.designed || !Conditions.isIn(world)) return
  const sites = new Set([...fresh, ...sitesFrom(world, currentVisit(world))])
  grid.conditional = [...sites]
    .filter((site) => has(world, site, Encounter))
    .filter((site) => has(world, site, Absent) || propertiesOf(world, site).when !== undefined)
    .map((site) => [site, keyOf(world, site)] as const)
    .sort((a, b) => a[1] - b[1])
  updatePresenceUnseen(world)
}

/** Whether a site whose `when` holds, other than a door, is seen on this cell, or would be but for the trainer. */
export function isDueAt(world: World, cell: Cell): boolean {
  return (gridOf(world).conditional ?? []).some(([site]) => {
    if (typeOf(world, site).leadsOut) return false
    const { x, y } = has(world, site, Position) ? positionOf(world, site) : siteMarkOf(world, site)
    return x === cell.x && y === cell.y && isVisible(world, site) && isWanted(world, site)
  })
}

/** Runs after whatever may have changed a flag. */
export const showSites: System = defineSystem({
  name: 'showSites',
  phase: 'settle',
  before: ['revealOnArrival'],
  run: updatePresence,
})
