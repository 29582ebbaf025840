import { expect, test } from 'vitest'
import { battleBox, footings } from './battle-box.ts'

test('a roomy stage gets the full box, centred on whole pixels', () => {
  const free = { x: 10, y: 0, width: 621, height: 300 }
  expect(battleBox({ width: 640, height: 360, free })).toEqual({
    x: 111,
    y: 30,
    width: 420,
    height: 240,
  })
})

test('the smallest stage is filled, with the near side lower left of the far one', () => {
  const free = { x: 0, y: 40, width: 320, height: 200 }
  const layout = { width: 320, height: 600, free }
  expect(battleBox(layout)).toEqual(free)
  expect(footings(layout)).toEqual([
    { x: 80, y: 224 },
    { x: 240, y: 144 },
  ])
})
