import { type Cell, DIRECTIONS, type Direction, isRoomy } from '@tallgrass/areas'
import {
  add,
  blaming,
  type Component,
  defineComponent,
  type Entity,
  emit,
  ensure,
  has,
  type JsonObject,
  keyOf,
  type Part,
  runFor,
  type Sprite,
  setupOf,
  spawn,
  spawnUnsaved,
  stateOf,
  store,
  type World,
  wake,
} from '@tallgrass/engine'
import { checkSprite, Look, pictureOf, Species, trainerOf } from '@tallgrass/pokemon'
import { occupy, Position, place, positionOf, turned } from '../things/placement.ts'
import { isRevealed } from '../tiles/fog.ts'
import type { EncounterType, SiteContext } from './define-encounter.ts'
import { FromMap, siteMarkOf } from './from-map.ts'
import { encounterTypesOf } from './registry.ts'
import type { MarkedSite } from './site-marks.ts'
import { holdsFor } from './traits.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    restyled: { who: number; sprite: Sprite }
  }
}

const SITE = { type: 'string', properties: 'json' } as const

/** On a site. The properties of one that a map placed are content, and no save holds them. */
export const Encounter: Component<typeof SITE> = defineComponent('Encounter', SITE, {
  immutable: true,
  check(world, site) {
    const type = encounterTypesOf(setupOf(world)).get(store(world, Encounter).type[site])
    ensure(type, 'a site is of no known type')
    const properties = propertiesOf(world, site)
    ensure(
      typeof properties === 'object' && !Array.isArray(properties),
      "a site's properties are not valid",
    )
    // A load would give back a part that is missing.
    const cell = has(world, site, FromMap) ? siteMarkOf(world, site) : { x: 0, y: 0 }
    const fixed = ownParts(world, type, cell, properties).map(({ component }) => component)
    ensure(
      [type.component, ...fixed].every((part) => has(world, site, part)),
      'a site has lost its state',
    )
  },
})

function typeNamed(world: World, id: string): EncounterType {
  const type = encounterTypesOf(setupOf(world)).get(id)
  if (type) return type
  throw new Error(
    `The encounter type "${id}" is not loaded. List it under "uses", or load its plug-in.`,
  )
}

export function typeOf(world: World, site: Entity): EncounterType {
  return typeNamed(world, store(world, Encounter).type[site])
}

/** What the map says about a site. */
export function propertiesOf(world: World, site: Entity): JsonObject {
  return (store(world, Encounter).properties[site] ?? {}) as JsonObject
}

/** Whether a thing blocks its cell, and so is met by walking into it. */
export function isSolid(world: World, thing: Entity): boolean {
  if (!world.grid || isRoomy(world.grid.area)) return false
  if (!has(world, thing, Encounter)) return false
  return holdsFor(typeOf(world, thing).solid ?? false, propertiesOf(world, thing))
}

/** Whether views show a thing. */
export function isVisible(world: World, thing: Entity): boolean {
  if (!has(world, thing, Encounter)) return true
  return holdsFor(typeOf(world, thing).visible ?? true, propertiesOf(world, thing))
}

/** How a thing is drawn. */
export function spriteOf(world: World, thing: Entity): Sprite {
  if (has(world, thing, Look)) return store(world, Look).sprite[thing] as Sprite
  if (has(world, thing, Species)) return pictureOf(world, thing)
  if (!has(world, thing, Encounter)) return 'ball'
  const { sprite } = propertiesOf(world, thing)
  const isSpecies = Number.isInteger((sprite as JsonObject | null)?.species)
  if (typeof sprite === 'string' || isSpecies) return sprite as Sprite
  return typeOf(world, thing).sprite ?? 'sign'
}

/** Changes how a thing is drawn. */
export function setSprite(world: World, thing: Entity, sprite: Sprite): void {
  checkSprite(sprite)
  add(world, thing, Look.with({ sprite: sprite as JsonObject }))
  if (has(world, thing, Position) && !isRevealed(world, positionOf(world, thing))) return
  emit(world, { type: 'restyled', who: keyOf(world, thing), sprite })
}

export function siteContext(world: World, self: Entity): SiteContext {
  const state = stateOf(world, typeOf(world, self).component)
  return { world, trainer: trainerOf(world), self, state, properties: propertiesOf(world, self) }
}

const NO_PROPERTIES: JsonObject = {}

function ownParts(
  world: World,
  { id, parts = [] }: EncounterType,
  { x, y }: Cell,
  properties = NO_PROPERTIES,
): readonly Part[] {
  if (typeof parts !== 'function') return parts
  return blaming(id, () => parts({ world, cell: { x, y }, properties }))
}

/** The components that follow from a site's type, properties and cell. Its state is not among them. */
export function partsOfSite(world: World, id: string, cell: Cell, properties?: JsonObject): Part[] {
  const own = ownParts(world, typeNamed(world, id), cell, properties)
  const way = properties?.facing
  const faces = typeof way === 'string' && Object.hasOwn(DIRECTIONS, way)
  return [
    Encounter.with({ type: id, properties }),
    ...own,
    ...(faces ? [turned(way as Direction)] : []),
  ]
}

export function spawnDormantSite(
  world: World,
  visit: Entity,
  { site, mark }: MarkedSite,
  key: number,
): Entity {
  const { type, x, y, properties } = site
  const state = typeNamed(world, type).component.with()
  const whereabouts = [FromMap.with({ visit, mark }), Position.with({ x, y })]
  const entity = spawnUnsaved(
    world,
    [state, ...partsOfSite(world, type, site, properties), ...whereabouts],
    key,
  )
  occupy(world, entity, site)
  return entity
}

export function setUpSite(world: World, site: Entity): void {
  const { id, setup } = typeOf(world, site)
  if (setup) runFor(world, id, () => setup(siteContext(world, wake(world, site))))
}

/** Makes a new site of an encounter type, on a cell or nowhere. */
export function spawnSite(
  world: World,
  type: string,
  cell?: Cell,
  properties?: JsonObject,
): Entity {
  const state = typeNamed(world, type).component.with()
  const site = spawn(world, state, ...partsOfSite(world, type, cell ?? { x: 0, y: 0 }, properties))
  if (cell) place(world, site, cell)
  setUpSite(world, site)
  return site
}
