import { expect, test } from 'vitest'
import { COLLIDES, csvLayer, png, read, tmx } from './fixtures/maps.ts'

const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`
const tiles = (name: string, inner = '') =>
  `<layer name="${name}">${inner}<data encoding="csv">0,1,0,0,0,0</data></layer>`
const objects = (name: string, attributes = '', inner = '') =>
  `<objectgroup name="${name}"><object x="16" width="16" height="16" ${attributes}>${inner}</object></objectgroup>`
const tileset = (tile: string) => `<tileset firstgid="1">${tile}<image source="set.png"/></tileset>`
const FILES = { 'set.png': png(16, 16) }

test.each([
  ['collision', objects('a', 'class="collision"')],
  ['Solid', objects('a', 'type="Solid"')],
  ['wall', objects('a', 'name="wall"')],
  ['Collisions', objects('Collisions')],
  ['Collision Layer 2', tiles('Collision Layer 2')],
  ['colliders', `<group name="colliders">${tiles('a')}</group>`],
  ['Walls', tiles('Walls')],
  ['collision', tileset(`<tile id="0">${property('collision', 'true')}</tile>`) + tiles('a')],
  ['collision', tileset(`<tile id="0">${property('collision', 'full')}</tile>`) + tiles('a')],
  ['ge_collide', tileset(`<tile id="0">${property('ge_collide', 'true')}</tile>`) + tiles('a')],
  ['walkable', tileset(`<tile id="0">${property('walkable', 'false')}</tile>`) + tiles('a')],
  ['wall', tileset('<tile id="0" type="wall"/>') + tiles('a')],
  ['blocked', tiles('a', property('blocked', '1'))],
])('%s blocks, with a notice (%#)', (word, body) => {
  const { area, notices } = read(tmx(body.includes('<tileset') ? body : tileset('') + body), FILES)
  expect(area.terrain).toEqual(['.X.', '...'])
  expect(notices.filter((notice) => notice.includes(`"${word}"`))).toHaveLength(1)
  expect(notices.join()).not.toMatch(/unknown|ignored/)
})

test.each([
  tiles('Collision', property('collides', 'false')),
  tiles('Wallpaper'),
  tiles('Walls') + tileset(`<tile id="5">${COLLIDES}</tile>`),
  tiles('a', property('wall', 'north')),
  tiles('a', property('collision', 'none')),
  tiles('a', property('walkable', 'true')),
  objects('a', 'class="item"', property('solid', 'true')),
])('a look-alike does not block (%#)', (body) => {
  expect(read(tmx(body)).area.terrain).toEqual(['...', '...'])
})

test.each([
  ['Above Player', tiles('Above Player')],
  ['foreground', `<group name="foreground">${csvLayer('1,1,1,1,1,1')}</group>`],
  ['ge_alwaysTop', tiles('a', property('ge_alwaysTop', 'true'))],
])('%s is drawn over the player, with a notice', (word, body) => {
  const { area, notices } = read(tmx(body))
  expect(area.artwork?.layers[0].above).toBe(true)
  expect(notices).toContainEqual(expect.stringContaining(`"${word}"`))
})

test.each([
  ['start', objects('start')],
  ['Start', tiles('Start')],
  ['Spawn Point', objects('a', 'name="Spawn Point"')],
  ['player-start', objects('a', 'name="player-start" type="Location"')],
  ['Player', objects('a', 'class="Player"')],
])('%s is the start, with a notice, unless there is a real one', (word, body) => {
  const { area, notices } = read(tmx(body))
  expect(area.start).toEqual({ x: 1, y: 0 })
  expect(notices).toContainEqual(expect.stringMatching(`play starts at .*"${word}"`))
  const real = '<objectgroup><object class="start" x="40" y="24"/></objectgroup>'
  expect(read(tmx(body + real)).area.start).toEqual({ x: 2, y: 1 })
})

test('a shape without a class is the encounter that it is named after', () => {
  expect(read(tmx(objects('a', 'name="Finish"'))).area.objects).toEqual([
    { type: 'finish', x: 1, y: 0 },
  ])
})

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('an image named in %s is found in %s', (inMap, onDisk) => {
  const map = tmx(tileset('').replace('set.png', 'forêt.png'.normalize(inMap)))
  const { artwork } = read(map, { ['forêt.png'.normalize(onDisk)]: png(16, 16) }).area
  expect(artwork?.tilesets[0].image).toMatch(/^data:/)
})
