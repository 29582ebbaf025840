import { ELEMENTS } from '@tallgrass/engine'
import { expect, test } from 'vitest'
import { drawCreature } from './draw-creature.ts'

test('a species always looks the same', () => {
  expect(drawCreature(950, ['Rock'], 32).pixels).toEqual(drawCreature(950, ['Rock'], 32).pixels)
})

test('neighbours of one type, and the types of one number, all look different', () => {
  const neighbours = Array.from({ length: 15 }, (_, step) =>
    drawCreature(906 + step, ['Grass'], 32),
  )
  const types = ELEMENTS.map((element) => drawCreature(1000, [element], 32))
  expect(new Set([...neighbours, ...types].map(({ pixels }) => pixels.join())).size).toBe(33)
})

test('an odd number without types still makes a creature', () => {
  expect(drawCreature(Number.NaN, [], 32).pixels.filter(Boolean).length).toBeGreaterThan(200)
})
