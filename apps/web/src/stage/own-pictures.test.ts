import { expect, it } from 'vitest'
import { isOwnFile } from './own-files.ts'
import { frameIn, headIn } from './sheet-layout.ts'

it("fetches only a map's embedded pictures and the campaign's compiled files", () => {
  expect(['data:image/png;base64,AA', 'campaign/files/0a1b.png'].every(isOwnFile)).toBe(true)
  const others = [
    'https://example.org/campaign/files/0a.png',
    '//example.org/a.png',
    'campaign/files/../../a.png',
  ]
  expect(others.filter(isOwnFile)).toEqual([])
})

it('finds the frame of a walk, and of an animation', () => {
  const walk = (columns) =>
    [0, 1, 2, 3].map((step) => frameIn({ url: '', columns, rows: 4 }, 'east', step, 999).x)
  expect([walk(3), walk(4), walk(1)]).toEqual([
    [1, 0, 1, 2],
    [0, 1, 2, 3],
    [0, 0, 0, 0],
  ])
  expect(frameIn({ url: '', columns: 3, rows: 4 }, 'north', 0, 0)).toEqual({ x: 1, y: 3 })
  expect(frameIn({ url: '', columns: 3, rows: 1 }, 'north', 0, 850)).toEqual({ x: 1, y: 0 })
})

it("cuts a figure's head as the built-in ones are cut, and leaves a face whole", () => {
  expect(headIn({ width: 48, height: 64 })).toEqual({ x: 8, y: 0, width: 32, height: 32 })
  expect(headIn({ width: 30, height: 30 })).toEqual({ x: 0, y: 0, width: 30, height: 30 })
})
