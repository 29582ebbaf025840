import type { Cell, Rect } from '@tallgrass/areas'
import { noise } from '@tallgrass/art'
import { Bitmap } from '@tallgrass/art/bitmap'
import { apart, knownSpots, type Land } from './land.ts'
import { LANDMARKS, landmarkOf } from './landmarks.ts'
import { lookOf, PLAIN } from './looks.ts'
import { OVERHANG, paintClouds, paintScenery } from './paint-scenery.ts'
import { Patch } from './patch.ts'
import { courseOf, landNear, surveyOf, swell } from './relief.ts'
import type { Cover } from './scenery.ts'

/** Rows of cliff that show under a southern shore. */
const CLIFF = 3
const VERGE = new Bitmap(5, 5).oval(2.5, 2.5, 2.6, 2.6, 'q')
const TRACK = new Bitmap(3, 3).oval(1.5, 1.5, 1.4, 1.4, 'P')
const DASH = new Bitmap(2, 2).fill('w')

function seaInk(height: number, x: number, y: number): string {
  const depth = -height + ((x + y) & 1) * 2
  if (height > -1.6) return 'A'
  return depth < 12 ? 'a' : 'z'
}

function landInk({ beach }: Cover, height: number, x: number, y: number): string {
  if (height < beach) return height < 1 ? 'p' : 'P'
  if (height < beach + 1) return 'g'
  return swell(x, y * 1.6, 13, 5) + ((x + y) & 1) * 0.14 > 0.45 ? 'H' : 'G'
}

function paintGround(patch: Patch, land: Land): void {
  const { x: left, y: top, width, height } = patch.rect
  const survey = surveyOf(land, { x: left - 8, y: top - 8, width: width + 16, height: height + 16 })
  for (let x = left; x < left + width; x++) {
    let shore = { y: -Infinity, inks: PLAIN }
    for (let y = top - CLIFF - 1; y < top + height; y++) {
      const ground = survey(x, y)
      const below = y - shore.y
      if (ground.owner && ground.height >= 0) {
        // Two climates meet in a ragged seam.
        const luck = noise(x >> 1, y >> 1)
        const beside = survey(x + (luck % 7) - 3, y + ((luck >>> 8) % 7) - 3)
        const look = lookOf(beside.owner ?? ground.owner)
        patch.dot(x, y, look.inks[landInk(look, ground.height, x, y)])
        shore = { y: look.beach > CLIFF ? -Infinity : y, inks: look.inks }
      } else if (below <= CLIFF)
        patch.dot(x, y, shore.inks[below === CLIFF || x % 4 === 0 ? 'u' : 'o'])
      else patch.dot(x, y, PLAIN[below === CLIFF + 1 ? 'A' : seaInk(ground.height, x, y)])
    }
  }
}

/** Returns the points that scenery keeps clear of. A road fades to dashes in the mist and at sea. */
function paintRoads(patch: Patch, land: Land): Cell[] {
  const { x, y, width, height } = patch.rect
  const isNear = (point: Cell): boolean =>
    apart(point, { x: x + width / 2, y: y + height / 2 }) < width + OVERHANG
  const points = land.roads
    .filter(({ from, to }) => from.isVisited || to.isVisited)
    .flatMap((road) =>
      courseOf(road).flatMap((point, step, { length }) => {
        const isKnown = (step < length / 2 ? road.from : road.to).isVisited
        return isNear(point) ? { ...point, step, isPaved: isKnown && !road.isCrossing } : []
      }),
    )
  const paved = points.filter(({ isPaved }) => isPaved)
  for (const { x, y } of paved) patch.stamp(VERGE, x - 2, y - 2, PLAIN)
  for (const { x, y } of paved) patch.stamp(TRACK, x - 1, y - 1, PLAIN)
  for (const { x, y, step, isPaved } of points) {
    if (isPaved || step % 5 > 0) continue
    patch.stamp(DASH.swapped('w', 'e'), x - 1, y, PLAIN)
    patch.stamp(DASH, x - 1, y - 1, PLAIN)
  }
  return points.filter(({ step }) => step % 3 === 0)
}

/** Draws a part of the region. Parts meet without a seam. */
export function paintLand(whole: Land, rect: Rect): Patch {
  const patch = new Patch(rect)
  const land = landNear(whole, rect)
  paintGround(patch, land)
  paintScenery(patch, land, paintRoads(patch, land))
  paintClouds(patch, land)
  for (const { place, x, y } of knownSpots(land)) {
    const picture = LANDMARKS[landmarkOf(place)]
    const foot = Math.ceil(picture.height * (picture.height > 7 ? 0.36 : 0.5))
    patch.stamp(picture, x - (picture.width >> 1), y + foot - picture.height, PLAIN)
  }
  return patch
}
