import { SPECIES } from '@tallgrass/dex'
import { ELEMENTS } from '@tallgrass/pokemon'
import { expect, test } from 'vitest'
import { drawCreature, planOf } from './draw-creature.ts'
import { lineageOf } from './lineage.ts'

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

test('an evolution keeps its body plan, and grows', () => {
  const evolved = SPECIES.filter(({ previous }) => previous > 905)
  const describe = (number: number): { founder: number; plan: string; bulk: number } => {
    const elements = SPECIES[number - 1].types.map((type) => ELEMENTS[type])
    const bulk = drawCreature(number, elements, 24).pixels.filter(Boolean).length
    return { founder: lineageOf(number).founder, plan: planOf(number, elements), bulk }
  }
  expect(evolved.length).toBeGreaterThan(30)
  for (const { name, number, previous } of evolved) {
    const { bulk, ...family } = describe(previous)
    const grown = describe(number)
    expect(grown, name).toMatchObject(family)
    expect(grown.bulk, name).toBeGreaterThan(bulk)
  }
})

test('an odd number without types still makes a creature', () => {
  expect(drawCreature(Number.NaN, [], 32).pixels.filter(Boolean).length).toBeGreaterThan(200)
})
