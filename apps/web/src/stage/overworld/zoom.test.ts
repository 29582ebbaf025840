import { expect, test } from 'vitest'
import { zoomFor } from './zoom.ts'

const layoutAt = (device: number) => {
  const size = { width: 640, height: 360 }
  return { ...size, free: { x: 0, y: 0, ...size }, device }
}

test.each([1, 2, 3, 4, 5])('at %i device pixels to a logical one, no pixel is lost', (device) => {
  for (const size of [4, 8, 16]) {
    expect(zoomFor(size, layoutAt(device))).toEqual({ world: 1, resolution: 1, detail: 1 })
  }
  for (let size = 1; size <= 72; size++) {
    const { world, resolution, detail } = zoomFor(size, layoutAt(device))
    const onCanvas = (16 * world * resolution) / size
    expect(onCanvas).toBeCloseTo(Math.max(1, Math.round(onCanvas)))
    expect([detail, device % resolution]).toEqual([1, 0])
  }
})

test('huge tiles are halved until five fit', () => {
  expect(zoomFor(512, layoutAt(2))).toEqual({ world: 4, resolution: 2, detail: 0.25 })
})

test('enlarges a room by whole pixels, as far as it fits', () => {
  const layout = {
    width: 640,
    height: 360,
    free: { x: 0, y: 0, width: 640, height: 360 },
    device: 2,
  }
  const worlds = [5, 11, 30].map((y) => zoomFor(16, layout, { x: 9, y }).world)
  expect(worlds).toEqual([2, 1.5, 1])
})
