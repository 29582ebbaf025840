import { expect, it } from 'vitest'
import { TELLING } from '../../pace.ts'
import { Raster } from '../../raster.ts'
import { paintPicture } from '../paint-picture.ts'
import { FAMILIES } from './index.ts'

const BOX = { x: 0, y: 0, width: 420, height: 240 }
const NEAR = { x: 105, y: 174, ground: 224, radius: 50 }
const FAR = { x: 315, y: 90, ground: 125, radius: 35 }
const CAST = { user: NEAR, target: FAR, forward: 1, box: BOX, element: 'Fire', size: 1 } as const
const ALL = Object.entries(FAMILIES)

function silhouette(picture, t: number, cast = CAST): Uint32Array {
  const raster = new Raster(BOX.width, BOX.height)
  paintPicture(picture, cast, [raster, raster], t)
  return raster.pixels
}

function areaOf(pixels: Uint32Array): number {
  let area = 0
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== 0) area++
  return area
}

it('has no two stills whose silhouettes are alike, in one colour and at one size', () => {
  const stills = ALL.map(([name, picture]) => ({ name, pixels: silhouette(picture, TELLING) }))
  const alike = stills.flatMap((one, index) =>
    stills.slice(0, index).flatMap((other) => {
      let [both, either] = [0, 0]
      for (let at = 0; at < one.pixels.length; at++) {
        if (one.pixels[at] !== 0 && other.pixels[at] !== 0) both++
        if (one.pixels[at] !== 0 || other.pixels[at] !== 0) either++
      }
      return both / either > 0.66 ? `${one.name} and ${other.name}` : []
    }),
  )
  expect(stills.length).toBeGreaterThanOrEqual(32)
  expect(alike).toEqual([])
})

it.each(ALL)('%s is bold from either side, and leaves its user in place', (_, picture) => {
  const answer = { ...CAST, user: FAR, target: NEAR, forward: -1 }
  for (const cast of [CAST, answer]) {
    expect(areaOf(silhouette(picture, TELLING, cast))).toBeGreaterThan(1200)
    const { x, y } = picture.motion?.(cast, 1) ?? { x: 0, y: 0 }
    expect(Math.hypot(x, y)).toBeLessThan(0.5)
  }
})

// The gate counts a picture as one flash.
it.each(ALL)('%s does not flicker', (_, picture) => {
  const areas = Array.from({ length: 31 }, (_, frame) => areaOf(silhouette(picture, frame / 30)))
  const gained = areas.reduce(
    (sum, area, frame) => sum + Math.max(0, area - (areas[frame - 1] ?? 0)),
    0,
  )
  expect(gained / Math.max(...areas)).toBeLessThan(1.7)
})
