import { expect, test } from 'vitest'
import { pixelScale } from '../pixel-scale.ts'
import { zoomFor } from './zoom.ts'

function layoutOf(cssWidth, cssHeight, ratio = 1) {
  const { width, height, device } = pixelScale(cssWidth, cssHeight, ratio)
  return { width, height, free: { x: 0, y: 0, width, height }, device }
}

test.each([
  [1920, 1080, 1, 24, 14],
  [1366, 650, 1, 28, 14],
  [1440, 900, 2, 23, 14],
  [844, 390, 3, 26, 12],
  [390, 844, 3, 12, 26],
  [3840, 1080, 1, 40, 11],
])('%i x %i at %ix shows about %i x %i cells', (width, height, ratio, ...cells) => {
  const layout = layoutOf(width, height, ratio)
  const { world, resolution } = zoomFor(16, layout)
  expect([layout.width, layout.height].map((side) => Math.round(side / world / 16))).toEqual(cells)
  expect(world * resolution, 'canvas pixels to one of the art').toBeCloseTo(1)
})

test.each([1, 2, 3, 4, 5])('at a pixel ratio of %i, no pixel of any tile is lost', (ratio) => {
  const layout = layoutOf(640, 360, ratio)
  for (let size = 1; size <= 72; size++) {
    const { world, resolution, detail } = zoomFor(size, layout)
    const [onCanvas, onDisplay] = [(16 * world * resolution) / size, layout.device / resolution]
    for (const pixels of [onCanvas, onDisplay])
      expect(pixels).toBeCloseTo(Math.max(1, Math.round(pixels)))
    expect(detail).toBe(1)
  }
})

test('huge tiles are halved until five fit', () => {
  expect(zoomFor(512, layoutOf(1280, 720))).toEqual({ world: 4, resolution: 2, detail: 0.25 })
})

test('enlarges a room by whole pixels, as far as it fits', () => {
  const worlds = [5, 9, 30].map((y) => zoomFor(16, layoutOf(1920, 1080), { x: 9, y }).world * 3)
  expect(worlds).toEqual([7, 6, 5])
})
