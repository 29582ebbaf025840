import { expect, it } from 'vitest'
import { cameraAt } from './camera.ts'

const layout = { width: 640, height: 360, free: { x: 100, y: 0, width: 401, height: 360 } }
const LARGE = { x: 8192, y: 8192 }

it('centres an area that fits in the free part, wherever the trainer is', () => {
  expect(cameraAt({ x: 5, y: 300 }, { x: 320, y: 320 }, layout)).toEqual({ x: -140, y: -20 })
})

it('follows the trainer on whole pixels', () => {
  expect(cameraAt({ x: 1000, y: 1000 }, LARGE, layout)).toEqual({ x: 700, y: 820 })
})

it('stops a tile past the edges', () => {
  expect(cameraAt({ x: 8, y: 8190 }, LARGE, layout)).toEqual({ x: -116, y: 7848 })
})
