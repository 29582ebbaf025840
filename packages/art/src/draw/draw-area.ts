import type { Area, Cell, Direction } from '@tallgrass/areas'
import { frameOf } from '../frame-names.ts'
import { TILE } from '../map/brush.ts'
import { paintGround } from '../map/paint-ground.ts'
import { TileMap } from '../map/tile-map.ts'
import { pick } from '../noise.ts'
import { FLAT, OF_THE_LAND, PEOPLE, TOWNSFOLK } from '../sprite-names.ts'
import { themeNamed } from '../themes.ts'
import { Raster } from './raster.ts'
import { RasterSheet } from './raster-sheet.ts'

/** A person, thing or piece of decor on a cell, as a site shows it. */
export interface PlacedSprite extends Cell {
  readonly sprite: string
  readonly facing?: Direction
}

type Scenery = Pick<Area, 'width' | 'height' | 'theme' | 'terrain' | 'decor'>

function sheetFor(sprite: string, theme: string): RasterSheet {
  return new RasterSheet(OF_THE_LAND.includes(sprite) ? themeNamed(theme) : undefined)
}

/** The map picture of a person, thing or piece of decor. An unknown name gives the crate. */
export function drawSprite(sprite: string, facing?: Direction, theme = 'meadow'): Raster {
  const sheet = sheetFor(sprite, theme)
  const frame = frameOf(sprite, facing)
  const { width, height } = sheet.sizeOf(frame)
  const picture = new Raster(width, height)
  sheet.paint(picture, frame, 0, 0)
  return picture
}

/**
 * An area as the game draws it, at 16 pixels a cell and without fog. A site's sprite is for its
 * encounter type to say, so the caller lists those.
 */
export function drawArea(area: Scenery, sprites: readonly PlacedSprite[] = []): Raster {
  const { width, height, theme, decor = [] } = area
  const terrain = area.terrain ?? new Array<string>(height).fill('.'.repeat(width))
  const window = { x: 0, y: 0, width, height }
  const map = new TileMap({ width, height, theme, window, terrain, decor })
  const surface = new Raster(width * TILE, height * TILE)
  const sheet = new RasterSheet(themeNamed(theme))
  paintGround({ sheet, surface, beat: 0 }, map, window)

  const pieces = decor.map((piece) => {
    const foot = map.footOf(piece)
    return { ...foot, sprite: piece.sprite, facing: undefined, depth: foot.y - TILE + 1 }
  })
  const sites = sprites.map(({ sprite, x, y, facing }) => ({
    sprite: sprite === 'person' ? pick(TOWNSFOLK, x, y) : sprite,
    facing,
    x: (x + 0.5) * TILE,
    y: (y + 1) * TILE,
    depth: (y + (FLAT.includes(sprite) ? 0 : 1)) * TILE,
  }))
  for (const { sprite, facing, x, y } of [...pieces, ...sites].sort((a, b) => a.depth - b.depth)) {
    const isPerson = PEOPLE.includes(sprite)
    if (isPerson) sheet.stand(surface, 'shadow', x, y)
    sheetFor(sprite, theme).stand(surface, frameOf(sprite, facing), x, isPerson ? y - 1 : y)
  }
  return surface
}
