import { expect, it } from 'vitest'
import { descriptions } from './descriptions.ts'

it('describes every move, ability and item', () => {
  const { moves, abilities, items } = descriptions()
  const all = [moves, abilities, items].flatMap(Object.entries)
  expect(all.length).toBeGreaterThan(685 + 310 + 249)
  expect(all.filter(([, [short]]) => !short).map(([name]) => name)).toEqual([])
})
