import { expect, it } from 'vitest'
import { findPath } from './find-path.ts'
import { sampleArea } from './sample-area.ts'

/** The initials of the steps from the top left cell to the top right one. */
function across(...rows: string[]): string | undefined {
  const area = sampleArea(...rows)
  const path = findPath(area, area.start, ({ x, y }) => x === area.width - 1 && y === 0)
  return path?.map((direction) => direction[0]).join('')
}

it('takes the shortest way round walls, or finds that there is none', () => {
  expect(across('.#.', '...', '...')).toBe('seen')
  expect(across('.#.', '.#.')).toBeUndefined()
})

it('goes round an encounter if it can, and never through a solid one', () => {
  expect(across('.w.', '...')).toBe('seen')
  expect(across('.w.')).toBe('ee')
  expect(across('.P.')).toBeUndefined()
  expect(across('..P')).toBe('ee')
})

it('may end on a hidden cell, but does not cross one', () => {
  expect(across('..?')).toBe('ee')
  expect(across('.?.')).toBeUndefined()
})

it('jumps a ledge only the way it faces', () => {
  expect(across('.>.')).toBe('e')
  expect(across('.<.')).toBeUndefined()
})
