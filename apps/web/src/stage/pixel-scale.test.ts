import fc from 'fast-check'
import { expect, it } from 'vitest'
import { pixelScale } from './pixel-scale.ts'

it('covers any window with whole device pixels, overhanging by less than one of its own', () => {
  const side = fc.integer({ min: 200, max: 4000 })
  const ratios = fc.constantFrom(1, 1.25, 1.5, 2, 2.625, 3)
  fc.assert(
    fc.property(side, side, ratios, (across, down, ratio) => {
      const { device, css, width, height } = pixelScale(across, down, ratio)
      expect(Number.isInteger(device)).toBe(true)
      expect(css * ratio).toBeCloseTo(device)
      for (const overhang of [width * device - across * ratio, height * device - down * ratio]) {
        expect(overhang).toBeGreaterThanOrEqual(-0.5)
        expect(overhang).toBeLessThan(device)
      }
    }),
    { seed: 1 },
  )
})

it('takes the largest scale that leaves room for the stage', () => {
  expect(pixelScale(1920, 1080, 1)).toEqual({ device: 3, css: 3, width: 640, height: 360 })
  expect(pixelScale(412, 915, 2.625).device).toBe(3)
})
