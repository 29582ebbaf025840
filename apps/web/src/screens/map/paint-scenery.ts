import type { Cell, Rect } from '@tallgrass/areas'
import { noise, pick } from '@tallgrass/art'
import type { Bitmap } from '@tallgrass/art/bitmap'
import { apart, type Land } from './land.ts'
import { type Look, lookOf, PLAIN } from './looks.ts'
import type { Inks, Patch } from './patch.ts'
import { type Ground, groundAt, swell } from './relief.ts'
import { CLOUDS, VOLCANO, WAVES } from './scenery.ts'

/** No picture reaches further than this from its foot. */
export const OVERHANG = 28

interface Stamp extends Cell {
  readonly picture: Bitmap
  readonly inks: Inks
}

/** Points in staggered rows, a little astray, that are the same whichever patch asks. */
function scatter({ x, y, width, height }: Rect, across: number, down: number): Cell[] {
  const points: Cell[] = []
  for (let row = Math.floor((y - OVERHANG) / down); row * down < y + height + OVERHANG; row++) {
    const first = Math.floor((x - OVERHANG) / across) - 1
    for (let column = first; column * across < x + width + OVERHANG; column++) {
      const astray = (salt: number, span: number): number =>
        noise(column, row, salt) % Math.ceil(span / 3)
      const shift = (row & 1) * (across >> 1)
      points.push({
        x: column * across + shift + astray(0, across),
        y: row * down + astray(1, down),
      })
    }
  }
  return points
}

function sceneryOf(rect: Rect, land: Land, roads: readonly Cell[]): Stamp[] {
  const isClear = (point: Cell, radius: number): boolean =>
    roads.every((road) => apart(road, point) > radius + 2) &&
    land.spots.every((spot) => apart(spot, point) > radius + (spot.place.services?.length ? 12 : 5))
  /** The swell gathers things into woods and ranges. */
  const isWithin = (share: number, { x, y }: Cell, salt: number): boolean =>
    share > 0 && 0.5 + swell(x, y, 20, salt) * 0.62 < share
  const isHilly = (point: Cell, look: Look): boolean => isWithin(look.hilly, point, 7)
  const sown = (across: number, down: number, choose: Chooser): Stamp[] =>
    scatter(rect, across, down).flatMap((point) => {
      const ground = groundAt(land, point.x, point.y)
      const look = ground.owner && ground.height > 0 ? lookOf(ground.owner) : undefined
      const options = choose(point, ground, look)
      if (!options) return []
      return { ...point, picture: pick(options, point.x, point.y), inks: look?.inks ?? PLAIN }
    })
  const heights = sown(14, 9, (point, { height }, look) => {
    const middle = { x: point.x, y: point.y - 5 }
    return look && height > 8 && isHilly(point, look) && isClear(middle, 7) && look.heights
  })
  const plants = sown(7, 5, (point, { height }, look) => {
    if (!look || height < 4 + look.beach / 2 || !isClear({ x: point.x, y: point.y - 4 }, 4)) return
    if (heights.some(({ x, y }) => Math.abs(x - point.x) < 9 && Math.abs(y - 2 - point.y) < 7))
      return
    const luck = noise(point.x, point.y, 3) % 12
    const isSparse = look.wooded <= 0.33 && luck % 2 > 0
    if (isWithin(look.wooded, point, 6) && !isSparse) return look.trees
    return luck < 2 && look.litter
  })
  const waves = sown(30, 17, ({ x, y }, { height }) => height < -18 && noise(x, y) % 3 > 0 && WAVES)
  const volcanoes = land.spots
    .filter(({ place }) => place.theme === 'volcano')
    .map((spot) => ({ x: spot.x + 15, y: spot.y - 8, picture: VOLCANO, inks: lookOf(spot).inks }))
  return [...waves, ...heights, ...plants, ...volcanoes].sort((a, b) => a.y - b.y || a.x - b.x)
}

type Chooser = (point: Cell, ground: Ground, look?: Look) => readonly Bitmap[] | false | undefined

/** Trees, peaks and waves, from the back to the front. They keep clear of these points of the roads. */
export function paintScenery(patch: Patch, land: Land, roads: readonly Cell[]): void {
  for (const { picture, x, y, inks } of sceneryOf(patch.rect, land, roads))
    patch.stamp(picture, x - (picture.width >> 1), y - picture.height + 1, inks)
}

export function paintClouds(patch: Patch, land: Land): void {
  for (const { x, y } of scatter(patch.rect, 37, 21)) {
    const { owner, height } = groundAt(land, x, y)
    const isFar = land.spots.every((spot) => !spot.isVisited || apart(spot, { x, y }) > 42)
    if (owner?.isVisited === false && height > -8 && isFar && noise(x, y) % 4 > 0)
      patch.stamp(pick(CLOUDS, x, y, 1), x - 15, y - 7, PLAIN)
  }
}
