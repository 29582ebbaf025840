import { expect, it } from 'vitest'
import { findPath, goalOf, withinReach } from './find-path.ts'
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

it('crosses water only for one who can surf, and has no way by land', () => {
  const walk = (canSurf, ...rows) =>
    findPath({ ...sampleArea(...rows), canSurf }, { x: 0, y: 0 }, ({ x, y }) => x === 3 && y === 0)
      ?.length
  expect([walk(undefined, '.~~.'), walk(true, '.~~.'), walk(true, '.~~.', '....')]).toEqual([
    undefined,
    3,
    5,
  ])
})

it('goes round a cell that looks open, and is not', () => {
  const area = { ...sampleArea('...', '...'), blocked: [{ x: 1, y: 0 }] }
  const path = findPath(area, area.start, ({ x, y }) => x === 2 && y === 0)
  expect(path).toEqual(['south', 'east', 'east', 'north'])
})

it('goes round an encounter if it can, and never through a solid one', () => {
  expect(across('.w.', '...')).toBe('seen')
  expect(across('.w.')).toBe('ee')
  expect(across('.P.')).toBeUndefined()
  expect(across('..P')).toBe('ee')
})

it('meets a wild Pokémon sooner than leave by a door that is on the way', () => {
  expect(across('.D.', '.w.')).toBe('seen')
  expect(across('.D.')).toBeUndefined()
  expect(across('..D')).toBe('ee')
})

it('may end on a hidden cell, but does not cross one', () => {
  expect(across('..?')).toBe('ee')
  expect(across('.?.')).toBeUndefined()
})

it('jumps a ledge only the way it faces', () => {
  expect(across('.>.')).toBe('e')
  expect(across('.<.')).toBeUndefined()
})

it('talks over a counter, but does not cross one', () => {
  expect(across('..|P')).toBe('ee')
  expect(across('..|.')).toBeUndefined()
  expect(goalOf(sampleArea('.|P'), { x: 1, y: 0 })).toMatchObject({ x: 2, y: 0 })
})

it('reaches a sign that is set in a wall', () => {
  const area = { ...sampleArea('..P'), terrain: ['..X'] }
  expect(findPath(area, area.start, ({ x }) => x === 2)).toEqual(['east', 'east'])
})

it('counts a slide as one step, and swims on only once afloat', () => {
  expect(across('.---.')).toBe('e')
  expect(across('~~~.')).toBe('eee')
  expect(across('.~~.')).toBeUndefined()
})

it('takes a click on a building, or on its roof, for its door', () => {
  const house = { sprite: 'house', x: 0, y: 1, width: 3, height: 2 }
  const area = { ...sampleArea('T..', 'XXX', 'XwX', '...'), decor: [house] }
  const goals = [0, 1, 2, 3].map((y) => goalOf(area, { x: 0, y })).map(({ x, y }) => `${x},${y}`)
  expect(goals).toEqual(['1,2', '1,2', '1,2', '0,3'])
})

it('takes a click where no way leads for the nearest free ground', () => {
  function reached(row: string): number {
    const area = sampleArea(row)
    return withinReach(area, area.start, { x: row.length - 1, y: 0 }).x
  }
  expect(['...TT', '..~~~', '..wTT', '..?..'].map(reached)).toEqual([2, 1, 1, 1])
  expect(['....P', '....~', '.TTTT'].map(reached)).toEqual([4, 4, 4])
})

/** As `across`, where arrows are belts, and `!` is ground that reacts to a step. */
function acrossPatches(...rows: string[]): string | undefined {
  const kinds = {
    '>': { pushes: 'east' },
    '<': { pushes: 'west' },
    '^': { pushes: 'north' },
    v: { pushes: 'south' },
    '!': { reacts: true },
  }
  const patches = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => (kinds[symbol] ? [{ x, y, ...kinds[symbol] }] : [])),
  )
  const area = { ...sampleArea(...rows.map((row) => row.replace(/[><^v!]/g, '.'))), patches }
  const path = findPath(area, area.start, ({ x, y }) => x === area.width - 1 && y === 0)
  return path?.map((direction) => direction[0]).join('')
}

it('rides a belt that helps, and goes round one that does not', () => {
  expect(acrossPatches('.>>>.')).toBe('e')
  expect(acrossPatches('.v#.', '#>>^')).toBe('e')
  expect(acrossPatches('.<.', '...')).toBe('seen')
  expect(acrossPatches('.<.')).toBeUndefined()
  expect(acrossPatches('.>v#.', '#^<#.')).toBeUndefined()
})

it('keeps off ground that reacts, unless it must cross it or is on it already', () => {
  expect(acrossPatches('.!.', '...')).toBe('seen')
  expect(acrossPatches('.!.', '.w.')).toBe('seen')
  expect(acrossPatches('.!.')).toBe('ee')
  expect(acrossPatches('!!!', '...')).toBe('ee')
})
