// Reads a map's classes and properties as they were meant, whichever editor wrote them.
import type { Json, JsonObject } from '../area/area.ts'
import type { KnownType } from '../reading/reading.ts'
import type { LaidObject, Layout } from './layout.ts'

/** What other engines call a villager. */
const ALIASES: Readonly<Record<string, string>> = { person: 'villager', npc: 'villager' }

/** Tiled writes every property of a class, and a blank one means that it is not given. */
function given(properties: JsonObject = {}): [string, Json | undefined][] {
  return Object.entries(properties).filter(([, value]) => value !== '')
}

function tidyObject(object: LaidObject, types: readonly KnownType[]): LaidObject {
  const named = object.class.toLowerCase()
  const type = types.find(({ id }) => id === named) ?? types.find(({ id }) => id === ALIASES[named])
  const properties = Object.fromEntries(given(object.properties))
  if (object.name && type?.namesFor?.({}).includes('name')) properties.name ??= object.name
  return { ...object, class: type?.id ?? object.class, properties }
}

/** Tiled makes every new property text. */
function tidyProperties(properties?: JsonObject): JsonObject {
  const entries = given(properties).map(([key, value]) => {
    if (typeof value !== 'string' || key === 'name') return [key, value]
    const point = key === 'place' && /^\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*$/.exec(value)
    if (point) return [key, { x: Number(point[1]), y: Number(point[2]) }]
    if (['sight', 'wildCount'].includes(key) && /^\s*\d+\s*$/.test(value))
      return [key, Number(value)]
    if (key === 'scatter') return [key, !/^\s*(false|no)\s*$/i.test(value)]
    return [key, key === 'theme' ? value.trim().toLowerCase() : value]
  })
  return Object.fromEntries(entries)
}

export function tidyLayout(layout: Layout, types: readonly KnownType[]): Layout {
  return {
    ...layout,
    ground: { ...layout.ground, properties: tidyProperties(layout.ground.properties) },
    objects: layout.objects.map((object) => tidyObject(object, types)),
  }
}
