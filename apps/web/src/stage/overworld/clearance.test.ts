import { expect, it } from 'vitest'
import { clearance } from './clearance.ts'

const free = { x: 0, y: 0, width: 300, height: 400 }
const low = { x: 0, y: 300, width: 200, height: 100 }
const at = (y, x = 100) => ({ x, y, width: 16, height: 24 })

it('moves the picture only as far as it takes to show everyone', () => {
  expect(clearance([at(200), at(220)], [low], free)).toBe(0)
  expect(clearance([at(200), at(320)], [low], free)).toBe(-50)
  expect(clearance([at(200), at(90)], [{ ...low, y: 0 }], free)).toBe(16)
  expect(clearance([at(320, 250)], [low], free)).toBe(0)
})

it('shows the first if there is no room for both', () => {
  expect(clearance([at(280), at(0)], [low], free)).toBe(-10)
})
