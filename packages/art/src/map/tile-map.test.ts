import type { Decor } from '@tallgrass/areas'
import { expect, it } from 'vitest'
import { TileMap } from './tile-map.ts'

function mapOf(terrain: string[], theme = 'meadow', decor: Decor[] = []): TileMap {
  const size = { width: terrain[0].length, height: terrain.length }
  return new TileMap({ ...size, theme, window: { x: 0, y: 0, ...size }, terrain, decor })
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

function piece(sprite: string, x: number, y: number): Decor {
  return { sprite, x, y, width: 1, height: 1 }
}

it('gives a room one wall and one floor, and walls it in', () => {
  const map = mapOf(['X#;.~'], 'home')
  expect([0, 1, 2, 3, 4, 5].map((x) => map.symbolAt(x, 0)).join('')).toBe('XX..~X')
})

it('lays carpet under a table that is ringed by chairs', () => {
  const seats = [
    [2, 1],
    [1, 2],
    [2, 2],
    [3, 2],
    [2, 3],
  ]
  const decor = seats.map(([x, y]) => piece('chair', x, y))
  const map = mapOf(['&&&&&..', '&&X&&..', '&XXX&X.', '&&X&&..', '&&&&&..'], 'home', [
    ...decor,
    piece('plant', 5, 2),
  ])
  expect([1, 2, 3, 5].map((x) => map.symbolAt(x, 2)).join('')).toBe('&&&.')
})

it('keeps the wall behind a picture, which hangs as high from either row', () => {
  const decor = [piece('picture', 0, 0), piece('picture', 1, 1)]
  const map = mapOf(['XX', 'XX', '..'], 'home', decor)
  expect([map.symbolAt(0, 0), map.symbolAt(1, 1)]).toEqual(['X', 'X'])
  expect(decor.map((each) => map.footOf(each).y)).toEqual([32, 32])
})
