import { type Cell, DIRECTIONS, type Direction, type JsonObject, type Site } from '@tallgrass/areas'
import { Encounter, Look, Position, Species } from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { shareComponentList } from '../ecs/component-lists.ts'
import { add, Dormant, has, keyOf, spawnWithKey, wake } from '../ecs/entities.ts'
import { stateOf, store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { emit } from '../events.ts'
import { blaming } from '../faults.ts'
import { isRevealed } from '../map/fog.ts'
import { place, positionOf, setFacing } from '../map/placement.ts'
import { trainerOf } from '../session.ts'
import { setupOf } from '../setup.ts'
import type { Sprite } from '../view-types.ts'
import { checkSprite } from './check-definition.ts'
import type { EncounterType, SiteContext } from './define-encounter.ts'

function typeNamed(world: World, id: string): EncounterType {
  const type = setupOf(world).encounters.get(id)
  if (!type)
    throw new Error(
      `The encounter type "${id}" is not loaded. List it under "uses", or load its plug-in.`,
    )
  return type
}

export function typeOf(world: World, site: Entity): EncounterType {
  return typeNamed(world, store(world, Encounter).type[site])
}

export function propertiesOf(world: World, site: Entity): JsonObject {
  return (store(world, Encounter).properties[site] ?? {}) as JsonObject
}

/** A plot has room for the trainer and whatever stands in it, so only tiles can be blocked. */
export function isSolid(world: World, thing: Entity): boolean {
  return (
    world.grid?.area.style === 'tiles' &&
    has(world, thing, Encounter) &&
    !!typeOf(world, thing).solid
  )
}

export function spriteOf(world: World, thing: Entity): Sprite {
  if (has(world, thing, Look)) return store(world, Look).sprite[thing] as Sprite
  if (has(world, thing, Species)) return { species: store(world, Species).number[thing] }
  if (!has(world, thing, Encounter)) return 'ball'
  const { sprite } = propertiesOf(world, thing)
  return typeof sprite === 'string' ? sprite : (typeOf(world, thing).sprite ?? 'sign')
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

function createSite(world: World, key: number, id: string, properties?: JsonObject): Entity {
  const { component, parts = [] } = typeNamed(world, id)
  const site = spawnWithKey(world, key, [
    Encounter.with({ type: id, properties }),
    component.with(),
    ...parts,
  ])
  const facing = properties?.facing
  if (typeof facing === 'string' && Object.hasOwn(DIRECTIONS, facing))
    setFacing(world, site, facing as Direction)
  return site
}

export function spawnSourceSite(world: World, source: Site, index: number, key: number): Entity {
  const site = createSite(world, key, source.type, source.properties)
  add(world, site, Dormant.with({ index }))
  place(world, site, source)
  shareComponentList(world, site)
  return site
}

export function setUpSite(world: World, site: Entity): void {
  const { id, setup } = typeOf(world, site)
  if (setup) blaming(id, () => setup(siteContext(world, wake(world, site))))
}

/** Makes a new site of an encounter type, on a cell or nowhere. */
export function spawnSite(
  world: World,
  type: string,
  cell?: Cell,
  properties?: JsonObject,
): Entity {
  const site = createSite(world, world.nextKey++, type, properties)
  if (cell) place(world, site, cell)
  setUpSite(world, site)
  return site
}
