import type { Area } from '../area/area.ts'
import { finishNotices, type Reading } from '../reading/reading.ts'
import { paintMap } from './paint-map.ts'
import { knownObjects, placeSites, startTile } from './sites.ts'
import type { AreaOptions } from './source.ts'

/** Reads a Tiled map that stands by itself, outside any campaign's folder. */
export function readTiled(text: string, options: AreaOptions): Reading {
  const { source, canvas, known, ground } = paintMap(text, options, knownObjects, false)
  const { id, name, width, height, style, terrain, artwork, properties } = ground
  // In this order, since a save tells areas apart by their JSON.
  const area: Area = {
    ...{ id, name, width, height },
    ...placeSites(source, known, canvas.bounds, terrain, () =>
      startTile(source, artwork.layers, width),
    ),
    ...{ style, theme: 'meadow', terrain, artwork },
    ...(properties && { properties }),
  }
  return { area, notices: [...source.notices, ...finishNotices(area, options.types)] }
}
