import { deflateSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import type { Area } from '../area/area.ts'
import { unpackLayer } from '../area/layers.ts'
import {
  binaryLayer,
  COLLIDES,
  csvLayer,
  png,
  read,
  TOWN_TMJ,
  TOWN_TMX,
  tmj,
  tmx,
  types,
  zstdBlock,
  zstdFrame,
} from './fixtures/maps.ts'
import { readArea } from './index.ts'

const CELLS = [1, 0, 2, 0x80000001, 0, 3]
const BYTES = new Uint8Array(Uint32Array.from(CELLS).buffer)
const RAW_BLOCK = zstdBlock('raw', BYTES.length, [...BYTES])

function cellsOf(area: Area): number[][] | undefined {
  return area.artwork?.layers.map((layer) => [...unpackLayer(layer)])
}

test('XML and JSON give the same area', () => {
  const files = { 'town.png': png(32, 32) }
  const { area, notices } = read(TOWN_TMX, files)
  expect(read(TOWN_TMJ, files).area).toEqual(area)
  expect(notices).toEqual([])
  expect(area).toMatchObject({
    style: 'tiles',
    start: { x: 0, y: 0 },
    terrain: ['.X.', '...'],
    objects: [{ type: 'finish', x: 2, y: 1, properties: { toll: 5 } }],
    artwork: {
      tilesets: [{ count: 4, columns: 2, image: expect.stringMatching(/^data:image\/png/) }],
    },
  })
})

test.each(
  Object.entries({
    csv: csvLayer(CELLS.join(',\r\n')),
    xml: `<layer><data>${CELLS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data></layer>`,
    base64: binaryLayer(BYTES, ''),
    zlib: binaryLayer(deflateSync(BYTES), 'zlib'),
    gzip: binaryLayer(gzipSync(BYTES), 'gzip'),
    zstd: binaryLayer(zstdFrame([0x20, BYTES.length], RAW_BLOCK), 'zstd'),
    'streamed zstd': binaryLayer(zstdFrame([0, 0x58], RAW_BLOCK), 'zstd'),
  }),
)('reads a %s layer', (_, layer) => {
  const { area } = read(tmx(layer))
  expect(cellsOf(area)).toEqual([CELLS])
  expect(area.artwork?.layers[0].tiles).toBe(4)
})

test('an infinite map is the rectangle around its tiles and sites', () => {
  const chunks = [
    { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 5] },
    { x: 0, y: 0, width: 2, height: 2, data: [6, 0, 0, 0] },
  ]
  const objects = [{ type: 'start', x: 20, y: -4 }]
  const layers = [
    { type: 'tilelayer', chunks },
    { type: 'objectgroup', objects },
  ]
  const { area } = read(tmj(layers, { infinite: true }))
  expect(area).toMatchObject({ width: 3, height: 2, start: { x: 2, y: 0 } })
  expect(cellsOf(area)).toEqual([[5, 0, 0, 0, 6, 0]])
})

test('groups hand down offset, opacity, visibility and collides', () => {
  const { area } = read(
    tmx(`<group offsetx="16" opacity="0.5" visible="0">${COLLIDES}<group opacity="0.5">
      ${csvLayer('1,0,0,0,0,0')}
      <objectgroup offsety="16"><object width="32" height="16"/></objectgroup></group></group>`),
  )
  expect(area.artwork?.layers).toMatchObject([
    { visible: false, opacity: 0.25, offset: { x: 16, y: 0 } },
  ])
  expect(area.terrain).toEqual(['.X.', '.XX'])
})

test('objects inherit from templates and tiles, and images from the tileset’s folder', () => {
  const { area } = read(
    tmx(`<tileset firstgid="5" source="sets/props.tsx"/><objectgroup>
      <object gid="7" x="16" y="16" width="16" height="16"/>
      <object template="kit/gift.tx" x="32" y="32"><properties><property name="a">own</property>
      <property name="c" type="class"><properties><property name="on" type="bool" value="false"/>
      </properties></property></properties></object></objectgroup>`),
    {
      'sets/props.tsx': `<tileset tilewidth="16" tileheight="16"><tile id="2" type="Item">
        <properties><property name="a" value="tile"/></properties>
        <image source="..\\art/box.png"/></tile></tileset>`,
      'kit/gift.tx': `<template><tileset firstgid="1" source="../sets/props.tsx"/><object gid="3">
        <properties><property name="b" type="float" value="1.5"/></properties></object></template>`,
      'art/box.png': png(16, 24),
    },
  )
  expect(area.objects).toEqual([
    { type: 'item', x: 1, y: 0, properties: { a: 'tile' } },
    { type: 'item', x: 2, y: 1, properties: { a: 'own', b: 1.5, c: { on: false } } },
  ])
  expect(area.artwork?.tilesets).toMatchObject([{ firstId: 7, count: 1, tileHeight: 24 }])
})

test('what is missing or ignored is a notice', () => {
  const { area, notices } = read(
    tmx(`<tileset firstgid="1" source="gone.tsx"/>
      <tileset firstgid="9"><image source="fake.png"/></tileset>
      <imagelayer name="sky" parallaxx="2"/>
      <layer>${COLLIDES}<data encoding="csv">1,0,1,0,0,1</data></layer>
      <layer>${COLLIDES}<data encoding="csv">0,0,0,0,1,0</data></layer>
      <objectgroup><object class="dragon"/><object class="wild" x="-9"/>
      <object class="finish" y="16"/></objectgroup>`),
    { 'fake.png': '<svg onload="alert(1)"/>' },
  )
  expect(area.start).toEqual({ x: 1, y: 0 })
  expect(notices).toEqual(
    [
      '"gone.tsx" is missing',
      'parallax of the layer "sky"',
      '"fake.png" is not a PNG',
      '"dragon" is unknown',
      'outside the map',
      'starts at row 0, column 1',
      'cannot be reached',
    ].map((part) => expect.stringContaining(part)),
  )
})

test('only relative paths are opened', () => {
  const sources = [
    'file:///a.tsx',
    './file:///a.tsx',
    '/a.tsx',
    'C:\\a.tsx',
    '\\\\a\\b.tsx',
    '../a.tsx',
  ]
  const opened: string[] = []
  const open = (path: string): undefined => void opened.push(path)
  const map = tmj([], { tilesets: sources.map((source) => ({ source })) })
  readArea(Buffer.from(map), { file: 'map.tmj', types, open })
  expect(opened).toEqual(['../a.tsx'])
})

test('content decides between grid and map, and a plain DOCTYPE is fine', () => {
  expect(read('[Area 1]\ns n f').area.style).toBe('plots')
  const old = TOWN_TMX.replace('\n', '\n<!DOCTYPE map SYSTEM "map.dtd">\n')
  expect(read(old).area).toEqual(read(TOWN_TMX).area)
})

test.each([
  [tmx('', 'width="3" height="2" orientation="isometric"'), '"isometric"'],
  [tmj([], { orientation: 'hexagonal' }), '"hexagonal"'],
  ['<tileset name="a"/>', 'this is a Tiled tileset'],
  ['{"name": "a"}', 'other kind of JSON'],
  ['<html></html>', '<html>'],
  [TOWN_TMX.slice(0, -3), 'not valid XML'],
  [TOWN_TMJ.slice(0, -3), 'not valid JSON'],
  ['{"type": "map",\n "width" 3}', 'map.tmx:2:10: this is not valid JSON (colon expected)'],
  [tmx('<layer opacity="half"/>'), /^map.tmx:3:\d+: layers.0.opacity is "half"/],
  [tmx(csvLayer('1,2,3')), 'holds 3 cells, but its size is 3 x 2'],
  [tmx(csvLayer('1,2,3,4,,6')), 'row 1, column 1'],
  [tmx(binaryLayer(BYTES, 'lzma')), 'unknown compression "lzma"'],
  [tmx('<objectgroup/>'.repeat(65)), '64 layers'],
  [tmx('<group>'.repeat(33) + '</group>'.repeat(33)), '32 levels'],
  [TOWN_TMX.replace('finish', 'start'), 'two starts'],
])('refusal %#', (map, message) => {
  expect(() => read(map)).toThrow(message)
})

test('marks the layers that are drawn over the player', () => {
  const roof = '1,0,0,0,0,0'
  const saying = (value: boolean): string =>
    `<group><properties><property name="above" type="bool" value="${value}"/></properties>${csvLayer(roof)}</group>`
  const start = '<objectgroup><object class="start" x="8" y="8"/></objectgroup>'
  const before = csvLayer(roof) + saying(true)
  const after = csvLayer(roof) + saying(false) + csvLayer('1,1,1,1,1,1')
  const layers = read(tmx(before + start + after)).area.artwork?.layers
  expect(layers?.map(({ above }) => above)).toEqual([undefined, true, true, undefined, undefined])
})
