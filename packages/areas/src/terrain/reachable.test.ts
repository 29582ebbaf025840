import { expect, test } from 'vitest'
import { reachableFrom, readGrid } from '../index.ts'

test('a ledge is crossed one way only', () => {
  const area = { ...readGrid('s n n n n', { file: 'a', types: [] }).area, terrain: ['.>.T.'] }
  expect(reachableFrom(area, { x: 0, y: 0 }).map(({ x }) => x)).toEqual([0, 2])
  expect(reachableFrom(area, { x: 2, y: 0 }).map(({ x }) => x)).toEqual([2])
})
