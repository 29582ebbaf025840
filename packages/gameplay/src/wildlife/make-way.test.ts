import { spawnSite, thingsAt } from '@tallgrass/overworld'
import { expect, it } from 'vitest'
import { StandardBench } from '../fixtures/standard-bench.ts'
import { makeWay } from './make-way.ts'

const CELL = { x: 9, y: 4 }

it.each([
  [['wild-pokemon'], false, true, 0],
  [['wild-pokemon', 'hospital'], false, false, 2],
  [['wild-pokemon', 'hospital'], true, true, 1],
])('of %j, the last of which may stay: %s', (types, mayStay, isFree, left) => {
  const outcome = new StandardBench().look((world) => {
    const last = types.map((type) => spawnSite(world, type, CELL)).at(-1)
    return [
      makeWay(world, CELL, (thing) => mayStay && thing === last),
      thingsAt(world, CELL).length,
    ]
  })
  expect(outcome).toEqual([isFree, left])
})
