import * as v from 'valibot'
import { expect, test } from 'vitest'
import { png, read, TOWN_TMX } from '../tiled/fixtures/maps.ts'
import { packLayer } from './layers.ts'
import { areaSchema } from './schema.ts'

const { area } = read(TOWN_TMX, { 'town.png': png(32, 32) })

function changed(part: 'layers' | 'tilesets', fields: object): object {
  return { artwork: { ...area.artwork, [part]: [{ ...area.artwork?.[part][0], ...fields }] } }
}

test('an area passes unchanged', () => {
  expect(v.parse(areaSchema, area)).toEqual(area)
})

test.each([
  [{ width: 513 }, '512'],
  [{ terrain: ['...'] }, 'rows do not match'],
  [{ terrain: ['...', '.?.'] }, 'unknown terrain'],
  [{ start: { x: 3, y: 0 } }, 'start lies outside'],
  [{ objects: [{ type: 'item', x: 0, y: 2 }] }, 'object lies outside'],
  [changed('tilesets', { image: 'town.png' }), 'data: URL'],
  [changed('layers', { data: packLayer(new Uint32Array(5)) }), 'do not match'],
  [changed('layers', { data: packLayer(new Uint32Array(2 ** 19)) }), 'damaged'],
])('fault %# is refused', (fields, message) => {
  expect(() => v.parse(areaSchema, { ...area, ...fields })).toThrow(message)
})
