import type { Decor } from '@tallgrass/areas'
import { expect, it } from 'vitest'
import { TileMap } from './tile-map.ts'

function mapOf(terrain: string[], theme = 'meadow', decor: Decor[] = []): TileMap {
  const size = { width: terrain[0].length, height: terrain.length }
  const start = { x: 0, y: 0 }
  const facts = { key: 1, id: 'test', name: 'Test', style: 'tiles', theme, start } as const
  return new TileMap({
    ...facts,
    ...size,
    window: { ...start, ...size },
    terrain,
    decor,
    things: [],
  })
}

it('carries roads, water and fog on past the edge, and walls in the rest', () => {
  const above = (map: TileMap): string => [0, 1, 2, 3].map((x) => map.symbolAt(x, -5)).join('')
  expect(above(mapOf([':~?.']))).toBe(':~?T')
  expect(above(mapOf([':~?.'], 'cave'))).toBe(':~?#')
})

it('lays ground under decor, and leaves a bare wall a wall', () => {
  const map = mapOf(['_X_X'], 'town', [{ sprite: 'lamp', x: 1, y: 0, width: 1, height: 1 }])
  expect([map.symbolAt(1, 0), map.symbolAt(3, 0)]).toEqual(['_', 'X'])
})

it('grows one wide tree from a square of four', () => {
  const map = mapOf(['TTT.', 'TT..'])
  const trees = [0, 1].flatMap((y) => [0, 1, 2, 3].flatMap((x) => map.treeAt(x, y) ?? []))
  expect(trees).toEqual([
    { frame: expect.stringMatching(/^tree\//), x: 40, y: 16 },
    { frame: expect.stringMatching(/^tree-wide\//), x: 16, y: 32 },
  ])
})
