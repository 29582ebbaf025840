import * as v from 'valibot'
import { expect, test } from 'vitest'
import type { Artwork } from '../area/artwork.ts'
import { tilesetOf } from '../area/placement.ts'
import { areaSchema } from '../area/schema.ts'
import { COLLIDES, csvLayer, png, read, tmj, tmx } from './fixtures/maps.ts'

const FILES = { 'set.png': png(32, 16), 'sky.png': png(40, 30) }
const SET =
  '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="set.png"/></tileset>'

/** Whatever is read must come back whole from a save. */
function artworkOf(map: string, files = {}): Artwork {
  const { area } = read(map, { ...FILES, ...files })
  expect(v.parse(areaSchema, JSON.parse(JSON.stringify(area)))).toEqual(area)
  return area.artwork as Artwork
}

test.each([
  ['topdown', [2, 1]],
  ['index', [1, 2]],
])('tile objects are drawn in %s order, unless hidden or encounters', (order, tiles) => {
  const { stampLayers } = artworkOf(
    tmx(`${SET}${csvLayer('1,1,1,1,1,1')}<objectgroup draworder="${order}"><object gid="1" y="30"/>
      <object gid="2" y="20"/><object gid="1" visible="0"/><object gid="1" y="16" type="item"/>
      </objectgroup><objectgroup visible="0"><object gid="1"/></objectgroup>`),
  )
  expect(stampLayers).toMatchObject([{ level: 1, stamps: tiles.map((tile) => ({ tile })) }])
})

test('an object stands among the figures, unless it says otherwise or is a backdrop', () => {
  const above = (value: boolean) =>
    COLLIDES.replace('collides', 'above').replace('true', `${value}`)
  const { stampLayers } = artworkOf(
    tmx(`${SET}<objectgroup><object gid="1"/><object gid="1">${above(true)}</object>
      <object gid="1">${above(false)}</object><object gid="1" width="200" height="200"/></objectgroup>`),
  )
  expect(stampLayers?.[0].stamps.map(({ above }) => above)).toEqual([undefined, true, false, false])
})

test('an image layer and a template’s own tileset get tiles, and an image is kept once', () => {
  const { stampLayers = [], tilesets } = artworkOf(
    tmx(`${SET}<group tintcolor="#80ff8000"><imagelayer offsetx="3" repeatx="1" tintcolor="#808080">
      <image source="sky.png"/></imagelayer></group>
      <objectgroup><object template="a.tx" y="16"/></objectgroup>`),
    { 'a.tx': `<template>${SET}<object gid="2147483650"/></template>` },
  )
  expect(stampLayers[0]).toMatchObject({ tint: '#80400080', repeatX: true, stamps: [{ x: 3 }] })
  const [sky, own] = stampLayers.map(({ stamps }) => stamps[0].tile ?? 0)
  expect(tilesetOf(tilesets, sky)).toMatchObject({ tileWidth: 40, tileHeight: 30 })
  expect(tilesetOf(tilesets, own)).toMatchObject({ firstId: own - 2 ** 31 - 1, imageOf: 1 })
})

test('an infinite map moves its objects with its tiles', () => {
  const layers = [
    { type: 'tilelayer', chunks: [{ x: -2, y: -1, width: 1, height: 1, data: [1] }] },
    { type: 'objectgroup', objects: [{ gid: 1, x: -30, y: 0 }] },
  ]
  const tilesets = [{ tilewidth: 16, tileheight: 16, image: 'set.png' }]
  const { stampLayers } = artworkOf(tmj(layers, { infinite: true, tilesets }))
  expect(stampLayers?.[0].stamps).toEqual([{ x: 2, y: 0, width: 16, height: 16, tile: 1 }])
})

test('animations, crops, scaling, order, background and text are kept', () => {
  const artwork = artworkOf(
    tmx(
      `<tileset firstgid="7" tilerendersize="grid" fillmode="preserve-aspect-fit">
      <tile id="1" x="4" y="5" width="6" height="7"><image source="sky.png"/>
      <animation><frame tileid="1" duration="90"/></animation></tile></tileset><objectgroup>
      <object width="9" height="9"><text halign="right" bold="1" color="#ff0000">Hi</text></object></objectgroup>`,
      'width="3" height="2" renderorder="left-up" backgroundcolor="#102030"',
    ),
  )
  const lettering = { text: 'Hi', color: '#ff0000ff', styles: ['bold'], align: { x: 1, y: 0 } }
  expect(artwork).toMatchObject({
    order: 'left-up',
    background: '#102030ff',
    animations: [{ id: 8, frames: [{ id: 8, ms: 90 }] }],
    tilesets: [{ crop: { x: 4, y: 5 }, tileWidth: 6, fitsCell: true, keepsShape: true }],
    stampLayers: [{ stamps: [{ lettering }] }],
  })
})
