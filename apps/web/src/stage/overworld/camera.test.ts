import { expect, it } from 'vitest'
import { cameraAt } from './camera.ts'

const layout = { width: 640, height: 360, free: { x: 100, y: 0, width: 540, height: 360 } }
const LARGE = { x: 8192, y: 8192 }
const at = (x, y) => ({ x, y, width: 16, height: 24 })

it('centres an area that fits, wherever the trainer is, and keeps it in the free part', () => {
  expect(cameraAt(at(5, 290), { x: 320, y: 320 }, layout)).toEqual({ x: -160, y: -20 })
  expect(cameraAt(at(5, 290), { x: 500, y: 320 }, layout)).toEqual({ x: -100, y: -20 })
})

it('follows the trainer on whole pixels', () => {
  expect(cameraAt(at(1000.3, 1000), LARGE, layout)).toEqual({ x: 688, y: 832 })
})

it('stops a tile past the edges, unless the trainer would leave the free part', () => {
  expect(cameraAt(at(200, 8160), LARGE, layout)).toEqual({ x: -16, y: 7848 })
  expect(cameraAt(at(0, 8160), LARGE, layout)).toEqual({ x: -106, y: 7848 })
})
