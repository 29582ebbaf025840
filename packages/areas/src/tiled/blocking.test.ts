import fc from 'fast-check'
import { expect, test } from 'vitest'
import { COLLIDES, csvLayer, png, read, tmj, tmx } from './fixtures/maps.ts'

const SIZE = 'width="5" height="5"'
const FILES = { 'set.png': png(32, 48) }

/** The rows that hold walls, as `row:cells`. */
function wallsOf(body: string, files = {}): string {
  const { terrain = [] } = read(tmx(body, SIZE), { ...FILES, ...files }).area
  return terrain.flatMap((row, y) => (row.includes('X') ? `${y}:${row}` : [])).join(' ')
}

const walls = (objects: string) => `<objectgroup>${COLLIDES}${objects}</objectgroup>`
const polygon = (points: string, at = '') => `<object ${at}><polygon points="${points}"/></object>`
const line = (points: string) => `<object><polyline points="${points}"/></object>`

test.each(
  Object.entries({
    'an L': [polygon('0,0 48,0 48,16 16,16 16,48 0,48'), '0:XXX.. 1:X.... 2:X....'],
    'a thin L': [polygon('0,0 48,0 48,3 3,3 3,48 0,48'), '0:XXX.. 1:X.... 2:X....'],
    'a diamond': [polygon('32,5 59,32 32,59 5,32'), '1:.XX.. 2:.XX..'],
    'an ellipse': [
      '<object width="80" height="64"><ellipse/></object>',
      '0:.XXX. 1:XXXXX 2:XXXXX 3:.XXX.',
    ],
    'a speck': ['<object x="17" y="17" width="3" height="3"><ellipse/></object>', '1:.X...'],
    'a capsule': ['<object width="80" height="32"><capsule/></object>', '0:XXXXX 1:XXXXX'],
    'a point': ['<object x="40" y="16"><point/></object>', '1:..X..'],
    text: ['<object width="32" height="16"><text>Hi</text></object>', '0:XX...'],
    'a thin rectangle': ['<object y="17" width="48" height="2"/>', '1:XXX..'],
    'a quarter turn': ['<object x="32" width="32" height="16" rotation="90"/>', '0:.X... 1:.X...'],
    'a slanted plank': [
      '<object x="2" y="-2" width="68" height="6" rotation="45"/>',
      '0:X.... 1:.X... 2:..X..',
    ],
    'a turned polygon': [
      polygon('0,0 32,0 32,16 16,16 16,32 0,32', 'x="80" y="80" rotation="180"'),
      '3:....X 4:...XX',
    ],
    'an open line': [line('8,8 40,8 40,40 8,40'), '0:XXX.. 1:..X.. 2:XXX..'],
    'a line through corners': [line('0,0 48,48'), '0:X.... 1:.X... 2:..X..'],
    'a line from afar': [line('-9000000,24 9000000,24'), '1:XXXXX'],
    'a shape outside': [polygon('-90,0 -5,0 -5,70'), ''],
  }),
)('%s blocks the cells that it covers', (_, [object, expected]) => {
  expect(wallsOf(walls(object))).toBe(expected)
})

test('a template gives its shape, and groups their offsets', () => {
  const template = `<template><object>${COLLIDES}<polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/></object></template>`
  const body = `<group offsetx="16"><objectgroup offsety="16"><object template="l.tx" x="16"/></objectgroup></group>`
  expect(wallsOf(body, { 'l.tx': template })).toBe('1:..XX. 2:..X..')
})

test('a turned rectangle blocks every centre in it, and no cell that it does not touch', () => {
  const number = (max: number) => fc.integer({ min: 1, max }).map((n) => n + 0.37)
  const property = fc.property(
    fc.record({
      x: number(160),
      y: number(160),
      width: number(120),
      height: number(60),
      rotation: number(360),
    }),
    (box) => {
      const layers = [{ type: 'objectgroup', objects: [{ ...box, type: 'collision' }] }]
      const { terrain = [] } = read(tmj(layers, { width: 12, height: 12 })).area
      const angle = (box.rotation * Math.PI) / 180
      terrain.forEach((row, y) => {
        for (let x = 0; x < row.length; x++) {
          const [dx, dy] = [x * 16 + 8 - box.x, y * 16 + 8 - box.y]
          const u = dx * Math.cos(angle) + dy * Math.sin(angle)
          const v = dy * Math.cos(angle) - dx * Math.sin(angle)
          const outside = Math.max(-u, u - box.width, -v, v - box.height)
          if (outside < -0.01) expect(row[x]).toBe('X')
          if (outside > 8 * Math.SQRT2) expect(row[x]).toBe('.')
        }
      })
    },
  )
  fc.assert(property, { seed: 7, numRuns: 200 })
})

test('a thin wall from edge to edge has no gap, at any slant', () => {
  for (let end = 20; end < 64; end += 3) {
    const points = `-4,31 84,${end} 84,${end + 1} -4,32`
    const sites = '<object type="start" x="8"/><object type="finish" x="8" y="79"/>'
    for (const wall of [polygon(points), line(points.split(' ', 2).join(' '))]) {
      const { notices } = read(tmx(`${walls(wall)}<objectgroup>${sites}</objectgroup>`, SIZE))
      expect(notices).toEqual([expect.stringContaining('cannot be reached')])
    }
  }
})

/** One tile of 2 x 3 cells. */
const tree = (inner: string, attributes = '') =>
  `<tileset firstgid="1" tilewidth="32" tileheight="48" ${attributes}><image source="set.png"/>${inner}</tileset>`
const shaped = (objects: string, own = '') =>
  `<tile id="0">${own}<objectgroup>${objects}</objectgroup></tile>`
const FOOT = shaped('<object y="36" width="12" height="12"/>')
const FALSE = COLLIDES.replace('true', 'false')
const [H, V, D] = [0x80000001, 0x40000001, 0x20000001]
const planted = (gid: number) => csvLayer(`${'0,'.repeat(16)}${gid}${',0'.repeat(8)}`)
const placed = (attributes: string, inner = '') =>
  `<objectgroup><object x="16" y="64" ${attributes}>${inner}</object></objectgroup>`

test.each(
  Object.entries({
    'a tile': [tree(FOOT) + planted(1), '3:.X...'],
    'a mirrored tile': [tree(FOOT) + planted(H), '3:..X..'],
    'an upside-down tile': [tree(FOOT) + planted(V), '1:.X...'],
    'a turned tile': [tree(FOOT) + planted(D), '2:...X.'],
    'an offset tile': [tree(`<tileoffset x="16" y="-16"/>${FOOT}`) + planted(1), '2:..X..'],
    'a tile that fits the grid': [
      tree(shaped('<object width="32" height="48"/>'), 'tilerendersize="grid"') + planted(1),
      '3:.X...',
    ],
    'a line on a tile’s edge': [tree(shaped(line('0,48 32,48'))) + planted(1), '3:.XX..'],
    'a tile that says no': [tree(shaped('<object width="9" height="9"/>', FALSE)) + planted(1), ''],
    'a large tile with no shapes': [tree(COLLIDES) + planted(1), '3:.X...'],
    'an object, by its tileset': [tree(COLLIDES) + placed('gid="1"'), '1:.XX.. 2:.XX.. 3:.XX..'],
    'an object that says no': [tree(COLLIDES) + placed('gid="1"', FALSE), ''],
    'an object, by its shapes': [tree(COLLIDES + FOOT) + placed(`gid="${H}"`), '3:..X..'],
    'a turned object': [tree(FOOT) + placed('gid="1" rotation="90"'), '4:.X...'],
    'a scaled and offset object': [
      tree(`<tileoffset x="32"/>${COLLIDES}`) + placed('gid="1" width="16" height="32"'),
      '2:..X.. 3:..X..',
    ],
    'an aligned object': [tree(FOOT, 'objectalignment="bottom"') + placed('gid="1"'), '3:X....'],
    'an encounter': [tree(COLLIDES + FOOT) + placed('gid="1" type="item"'), ''],
  }),
)('%s blocks where its picture and shapes say', (_, [body, expected]) => {
  expect(wallsOf(body)).toBe(expected)
})
