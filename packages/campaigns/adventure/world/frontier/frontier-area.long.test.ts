import { BIOMES } from '@tallgrass/areas/generate'
import { SPECIES } from '@tallgrass/dex'
import { expect, test } from 'vitest'
import {
  ADVENTURE_AREAS,
  areaNamed,
  blockedCorridors,
  faultsOf,
  sitesOfType,
} from '../../fixtures/walk.ts'
import type { AdventureArea } from '../index.ts'
import { frontierId } from './frontier-area.ts'
import { CYCLE, habitatAt } from './habitats.ts'

const DEPTHS = Array.from({ length: 100 }, (_, index) => index + 1)
const SEEDS = [0, 1, 2, 3, 7, 42, 1234, 99_999, 2 ** 31, 2 ** 32 - 1]

function frontierOf(seed: number): AdventureArea[] {
  return DEPTHS.map((depth) => areaNamed(frontierId(depth), seed))
}

const SAMPLE = frontierOf(5)

test.each(SEEDS)('seed %i: 100 areas are passable both ways, and offer every species', (seed) => {
  const areas = frontierOf(seed)
  expect(areas.flatMap(faultsOf)).toEqual([])
  const wild = areas.slice(0, CYCLE).flatMap(({ properties }) => properties.wild?.species ?? [])
  expect(new Set(wild.filter(({ weight }) => weight > 0).map(({ name }) => name)).size).toBe(1025)
})

test('every species comes round again, within 80 areas', () => {
  expect(CYCLE).toBeLessThanOrEqual(80)
  const second = DEPTHS.slice(0, CYCLE).flatMap((depth) => habitatAt(5, CYCLE + depth).species)
  expect(second.sort((a, b) => a.number - b.number)).toEqual(SPECIES)
})

test('an area follows from its seed and depth alone', () => {
  expect(areaNamed('frontier-9', 5)).toEqual(SAMPLE[8])
  expect(areaNamed('frontier-9', 6).terrain).not.toEqual(SAMPLE[8].terrain)
  expect(new Set(SAMPLE.map(({ terrain }) => terrain.join(''))).size).toBe(SAMPLE.length)
})

test('exits lead one area on and one back, beside the start and the end', () => {
  SAMPLE.forEach((area, index) => {
    const back = index === 0 ? 'laurel-plateau#from-frontier-1' : `${frontierId(index)}#end`
    const { start, anchors } = area
    const { end } = anchors
    const exitAt = (x: number, y: number): unknown =>
      sitesOfType(area, 'exit').find((exit) => exit.x === x && exit.y === y)?.properties
    expect(exitAt(start.x - 1, start.y)).toEqual({ to: back })
    expect(exitAt(end.x + 1, end.y)).toEqual({ to: frontierId(index + 2) })
  })
})

test('levels rise from 45 to 100 and stay there', () => {
  const levels = SAMPLE.map(({ properties }) => properties.wild?.levels[1] ?? 0)
  expect(levels).toEqual(levels.toSorted((a, b) => a - b))
  expect([levels[0], levels[55], levels[99]]).toEqual([45, 100, 100])
  expect(areaNamed('frontier-1000000', 5).properties.wild?.levels).toEqual([96, 100])
})

test('every third area has a hospital and a shop, and all have finds and trainers', () => {
  SAMPLE.forEach((area, index) => {
    const outposts = index % 3 === 2 ? 1 : 0
    expect(sitesOfType(area, 'hospital')).toHaveLength(outposts)
    expect(sitesOfType(area, 'shop')).toHaveLength(outposts)
    expect(sitesOfType(area, 'item').length).toBeGreaterThan(0)
    expect(sitesOfType(area, 'trainer').length).toBeGreaterThan(0)
  })
})

test('every biome and every encounter of the kit turns up', () => {
  expect(new Set(SAMPLE.map(({ theme }) => theme))).toEqual(new Set(Object.keys(BIOMES)))
  const types = SAMPLE.flatMap(({ objects }) => objects.map(({ type }) => type))
  expect(types).toEqual(
    expect.arrayContaining(['fishing-spot', 'safari', 'trader', 'day-care', 'rival', 'roamer']),
  )
})

test('no trainer can walk into a corridor and close it', () => {
  expect(SAMPLE.slice(0, 30).flatMap(blockedCorridors)).toEqual([])
})

test('no two areas share a place on the world map', () => {
  const places = [...ADVENTURE_AREAS, ...SAMPLE].map(
    ({ properties: { place } }) => `${place.x},${place.y}`,
  )
  expect(new Set(places).size).toBe(places.length)
})
