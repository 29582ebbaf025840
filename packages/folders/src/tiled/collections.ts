// The tilesets that have a picture for each tile: people, things, decor and an author's terrain.
import { type DecorName, FOOTPRINTS } from '@tallgrass/areas'
import { PEOPLE, THINGS } from '@tallgrass/art'
import { drawSprite, drawTile, Raster } from '@tallgrass/art/draw'
import { TILE } from '@tallgrass/art/map'
import type { TerrainType } from '@tallgrass/overworld'
import * as v from 'valibot'
import type { FolderFiles } from '../folder-files.ts'
import { earlier, jsonText, propertyList } from './json-files.ts'
import type { WrittenFile } from './terrain-tileset.ts'

interface Piece {
  readonly name: string
  readonly picture: Raster
  /** The class of an object that is made from it, until the author gives another. */
  readonly type?: string
  readonly properties: Readonly<Record<string, string>>
}

const USUAL_CLASSES: readonly (readonly [RegExp, string])[] = [
  [/^(nurse|hospital(-.*)?)$/, 'hospital'],
  [/^(clerk|shop|shop-(city|timber|snow|adobe))$/, 'shop'],
  [/^leader-/, 'gym'],
  [/^(mat|exit|gate|hole|cave-mouth|warp-pad|stairs-.*|ladder.*)$/, 'door'],
  [/^(sign|note|book)$/, 'sign'],
  [/^(ball|glint)$/, 'item'],
]

const EARLIER = v.object({
  tiles: v.optional(
    v.array(v.looseObject({ id: v.number(), image: v.optional(v.string(), '') })),
    [],
  ),
})

/** Whole cells wide, and as many on each side, so that it snaps to where the game will draw it. */
function onGrid(picture: Raster, columns: number): Raster {
  const overhang = Math.ceil(Math.max(0, picture.width - columns * TILE) / 2 / TILE)
  const wide = new Raster((columns + 2 * overhang) * TILE, Math.max(TILE, picture.height))
  const left = wide.width / 2 - Math.floor(picture.width / 2)
  return wide.stamp(picture, left, wide.height - picture.height)
}

function pieceOf(name: string, otherwise: string): Piece {
  const picture = onGrid(drawSprite(name), FOOTPRINTS[name as DecorName]?.[0] ?? 1)
  const type = USUAL_CLASSES.find(([pattern]) => pattern.test(name))?.[1] ?? otherwise
  return { name, picture, type, properties: { sprite: name } }
}

/** Maps know a tile by its id, so one that was written before keeps it, and none is taken away. */
function collection(files: FolderFiles, name: string, pieces: readonly Piece[]): WrittenFile[] {
  const path = `tiled/${name}.tsj`
  const before = earlier(files, path, EARLIER)?.tiles ?? []
  let nextId = Math.max(-1, ...before.map(({ id }) => id)) + 1
  const ours = pieces.map(({ name: file, picture, type, properties }) => {
    const image = `pictures/${name}/${file}.png`
    const id = before.find((tile) => tile.image === image)?.id ?? nextId++
    const size = { imagewidth: picture.width, imageheight: picture.height }
    return { id, type, image, ...size, properties: propertyList(properties) }
  })
  const tiles = [...ours, ...before.filter(({ id }) => !ours.some((tile) => tile.id === id))]
  const tileset = {
    ...{ type: 'tileset', version: '1.8', name, columns: 0, margin: 0, spacing: 0 },
    tilewidth: Math.max(...ours.map(({ imagewidth }) => imagewidth)),
    tileheight: Math.max(...ours.map(({ imageheight }) => imageheight)),
    tilecount: tiles.length,
    properties: propertyList({ tallgrass: true }),
    tiles: tiles.sort((a, b) => a.id - b.id),
  }
  return [
    [path, jsonText(tileset)],
    ...ours.map(({ image }, at): WrittenFile => [`tiled/${image}`, pieces[at].picture.toPng()]),
  ]
}

export function spriteTilesets(files: FolderFiles): WrittenFile[] {
  const start = { ...pieceOf('player', ''), name: 'start', type: 'start', properties: {} }
  const people = PEOPLE.map((name) => pieceOf(name, 'villager'))
  const things = THINGS.filter((name) => name !== 'door').map((name) => pieceOf(name, 'actor'))
  const decor = Object.keys(FOOTPRINTS).map((name) => pieceOf(name, 'decor'))
  return [
    ...collection(files, 'people', [start, ...people]),
    ...collection(files, 'things', things),
    ...collection(files, 'decor', decor),
  ]
}

export function ownTerrainTileset(files: FolderFiles, own: readonly TerrainType[]): WrittenFile[] {
  const pieces = own.map(({ id, looksLike }) => ({
    name: id,
    picture: drawTile((dx, dy) => (dx === 0 && dy === 0 ? looksLike : '.'), 'meadow'),
    properties: { terrain: id },
  }))
  return pieces.length > 0 ? collection(files, 'own-terrain', pieces) : []
}
