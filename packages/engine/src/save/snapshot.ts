import type { Area, JsonObject } from '@tallgrass/areas'
import { Position, Session } from '../components.ts'
import type { Entity, FieldType } from '../ecs/component.ts'
import { add, has, Key, keyOf, oldestFirst, selectAwake, spawnWithKey } from '../ecs/entities.ts'
import { readField, store, type Table } from '../ecs/stores.ts'
import { createWorld, type World } from '../ecs/world.ts'
import { place, positionOf } from '../map/placement.ts'
import { buildRegion, recordRegion } from '../map/regions.ts'
import { Dice } from '../random.ts'
import { type Setup, setupOf } from '../setup.ts'

export interface SavedEntity {
  readonly key: number
  /** Fields by component and name. One left out is 0, '' or undefined. */
  readonly components: Readonly<Record<string, Readonly<Record<string, unknown>>>>
}

/** A world as plain data. An entity is written as its key, an area as its index in `areas`. */
export interface Snapshot {
  readonly campaign: string
  readonly seed: number
  readonly options?: JsonObject
  /** The plug-ins that were added to the campaign's own. */
  readonly plugins: readonly string[]
  /** The areas played in place of the campaign's own. */
  readonly route?: readonly number[]
  readonly nextKey: number
  readonly random: Readonly<Record<string, readonly number[]>>
  readonly entities: readonly SavedEntity[]
  readonly areas: readonly Area[]
}

function isBlank(value: unknown, type: FieldType): boolean {
  if (typeof type !== 'string') return (value as number[]).every((number) => number === 0)
  return value === undefined || (type !== 'json' && !value)
}

export function takeSnapshot(world: World): Snapshot {
  recordRegion(world)
  const { campaign, extras, components } = setupOf(world)
  const areas: Area[] = []
  const indexOfArea = (area: Area): number =>
    areas.includes(area) ? areas.indexOf(area) : areas.push(area) - 1
  const route = world.origin.areas?.map(indexOfArea)
  const tables = [...components.values()].flatMap((component) =>
    component === Key ? [] : (world.tables[component.slot] ?? []),
  )

  function saveRow(table: Table, entity: Entity): Record<string, unknown> {
    const row: Record<string, unknown> = {}
    for (const [name, type] of table.fields) {
      const value = readField(table, entity, name, type)
      if (isBlank(value, type)) continue
      if (type === 'entity') row[name] = keyOf(world, value as Entity)
      else row[name] = type === 'area' ? indexOfArea(value as Area) : value
    }
    return row
  }

  const entities = oldestFirst(world, selectAwake(world)).map((entity) => {
    const rows = tables
      .filter((table) => has(world, entity, table.component))
      .map((table) => [table.component.name, saveRow(table, entity)])
    return { key: keyOf(world, entity), components: Object.fromEntries(rows) }
  })
  const streams = [...world.streams.keys()].sort()
  return {
    campaign: campaign.id,
    seed: world.origin.seed,
    options: world.origin.options,
    plugins: extras,
    route,
    nextKey: world.nextKey,
    random: Object.fromEntries(streams.map((name) => [name, world.streams.get(name)?.state ?? []])),
    entities,
    areas,
  }
}

/** Trusts the snapshot: one from outside goes through `loadGame`, which checks it first. */
export function restoreSnapshot(snapshot: Snapshot, setup: Setup): World {
  const { seed, options, areas, route } = snapshot
  const world = createWorld({ seed, options, areas: route?.map((index) => areas[index]) }, setup)
  world.nextKey = snapshot.nextKey
  for (const [name, state] of Object.entries(snapshot.random))
    world.streams.set(name, new Dice(state))
  const byKey = new Map(snapshot.entities.map(({ key }) => [key, spawnWithKey(world, key, [])]))
  for (const { key, components } of snapshot.entities) {
    for (const [name, row] of Object.entries(components)) {
      const component = setup.components.get(name)
      if (!component) continue
      const values = { ...row }
      for (const [field, type] of Object.entries(component.schema)) {
        if (type === 'entity') values[field] = byKey.get(row[field] as number)
        if (type === 'area') values[field] = areas[row[field] as number]
      }
      add(world, byKey.get(key) as Entity, { component, values })
    }
  }
  world.session = selectAwake(world, Session)[0]
  if (store(world, Session).region[world.session]) {
    const things = selectAwake(world, Position)
    buildRegion(world)
    for (const thing of things) place(world, thing, positionOf(world, thing))
  }
  return world
}
