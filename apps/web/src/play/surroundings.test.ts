import { TERRAIN } from '@tallgrass/areas'
import { bearing } from '@tallgrass/overworld'
import { expect, it } from 'vitest'
import { sampleArea } from './sample-area.ts'
import { describeSurroundings, knownPatches, knownSites } from './surroundings.ts'

it('gives a bearing in steps', () => {
  const from = { x: 4, y: 4 }
  expect(bearing(from, { x: 5, y: 1 })).toBe('3 north, 1 east')
  expect(bearing(from, { x: 2, y: 4 })).toBe('2 west')
  expect(bearing(from, from)).toBe('here')
})

it('says where the trainer is, what lies each way, and what is nearest', () => {
  const area = sampleArea('?..w', '.P..', '~w..')
  expect(describeSurroundings(area, { x: 0, y: 1 })).toBe(
    `Sample, row 2, column 1. To the north: unexplored. To the south: ${TERRAIN['~'].name}. ` +
      'To the east: person. To the west: the edge. ' +
      'Nearby: wild, 1 south, 1 east; wild, 1 north, 3 east.',
  )
})

it('names a wide door once, by its nearest cell', () => {
  const area = sampleArea('...ww', '...ww')
  const doors = { ...area, things: area.things.map((thing) => ({ ...thing, type: 'door' })) }
  expect(knownSites(doors, { x: 0, y: 0 })).toMatchObject([{ x: 3, y: 0 }])
  expect(knownSites(area, { x: 0, y: 0 })).toHaveLength(4)
})

it('calls something to read by what it looks like', () => {
  const area = sampleArea('wwwww')
  const sprites = ['sign', 'gate-closed', 'display-case', 'door', 'door']
  const things = area.things.map((it) => ({
    ...it,
    type: 'sign',
    label: 'Sign',
    sprite: sprites[it.x],
  }))
  const decor = [{ sprite: 'bookshelf', x: 2, y: 0, width: 2, height: 1 }]
  const labels = knownSites({ ...area, things, decor }, { x: 0, y: 0 }).map(({ label }) => label)
  expect(labels).toEqual(['Sign', 'Gate', 'Display case', 'Bookshelf', 'Something to look at'])
})

it("names a campaign's own terrain underfoot and each way, and lists each stretch of it once", () => {
  const patch = (x, y, name) => ({ x, y, name, sprite: name })
  const patches = [
    patch(4, 0, 'belt'),
    ...[2, 1].map((x) => patch(x, 0, 'belt')),
    patch(2, 1, 'belt'),
    patch(0, 0, 'dial pointing east'),
    { x: 0, y: 1 },
  ]
  const area = { ...sampleArea('.....', '.....'), patches }
  expect(describeSurroundings(area, { x: 0, y: 0 })).toBe(
    'Sample, row 1, column 1. Underfoot: dial pointing east. To the north: the edge. ' +
      `To the south: ${TERRAIN['.'].name}. To the east: belt. To the west: the edge.`,
  )
  expect(knownPatches(area, { x: 0, y: 0 })).toEqual([
    { x: 0, y: 0, label: 'Dial pointing east' },
    { x: 1, y: 0, label: 'Belt' },
    { x: 4, y: 0, label: 'Belt' },
  ])
})
