// Weather, terrain and rooms, as tiles that repeat over the field.
import { noise, PALETTE } from '@tallgrass/art'
import { Bitmap, CLEAR, picture } from '@tallgrass/art/bitmap'
import type { FieldEffect } from '@tallgrass/battle'
import type { Wash } from '../stage/scene.ts'
import { createSurface } from '../stage/surface.ts'

/** In stage pixels, as in scenery.css. */
const TILE = 96

/** Copies of a picture, one somewhere in each square of a grid. */
function strewn(mote: Bitmap, across: number, salt: number): Bitmap {
  const tile = new Bitmap(TILE, TILE)
  const square = TILE / across
  for (let row = 0; row < across; row++) {
    for (let column = 0; column < across; column++) {
      const x = column * square + (noise(column, row, salt) % (square - mote.width))
      const y = row * square + (noise(row, column, salt + 1) % (square - mote.height))
      tile.stamp(mote, x, y)
    }
  }
  return tile
}

function streak(across: number, down: number, ink: string): Bitmap {
  return new Bitmap(across + 1, down + 1).line(across, 0, 0, down, ink)
}

function tileOf(ink: (x: number, y: number) => string): Bitmap {
  return new Bitmap(TILE, TILE).fill(ink)
}

const FLAKE = picture(`
  ..w..
  w.w.w
  .wAw.
  w.w.w
  ..w..
`)
const SPARK = picture(`
  ...wY
  ..wYy
  .wYy.
  wYYYY
  ..Yy.
  .Yy..
  .y...
`)
const TUFT = picture(`
  ...H...
  H..L..H
  .L.L.L.
  .lLlLl.
  ..mmm..
`)
const RIPPLE = picture(`
  ...wwwwwww...
  .ww.......ww.
  V....VVV....V
  .vv.......vv.
  ...vvvvvvv...
`)

const rain = (): Bitmap => strewn(streak(3, 6, 'B'), 4, 1).stamp(strewn(streak(5, 10, 'A'), 3, 3))
const snow = (): Bitmap => strewn(new Bitmap(2, 2).fill('w'), 4, 5).stamp(strewn(FLAKE, 2, 7))
const mist = (): Bitmap =>
  strewn(new Bitmap(36, 7).oval(18, 4, 18, 3, '~').oval(14, 3, 8, 3, '~'), 2, 19)
const room = (): Bitmap => tileOf((x, y) => (x % 48 === 0 || y % 48 === 0 ? '~' : CLEAR))

function sun(): Bitmap {
  return tileOf((x, y) => {
    const band = (x + y) % TILE
    const isLit = band < 12 || (band > 16 && band < 21)
    return isLit && (x + y) % 2 === 0 && y % 2 === 0 ? 'Y' : CLEAR
  })
}

/** By the effect's name. Each is one layer, since a second costs frames where there is no GPU. */
const VEILS: Readonly<Record<string, () => Bitmap>> = {
  Rain: rain,
  'Heavy rain': rain,
  Snow: snow,
  Hail: snow,
  Sun: sun,
  'Harsh sun': sun,
  Sandstorm: () => strewn(streak(2, 0, 'u'), 4, 9).stamp(strewn(streak(12, 0, 'P'), 3, 11)),
  'Strong winds': () => strewn(streak(20, 0, 'w'), 3, 13),
  'Electric Terrain': () => strewn(SPARK, 2, 15),
  'Grassy Terrain': () => strewn(TUFT, 3, 17),
  'Misty Terrain': mist,
  'Psychic Terrain': () => strewn(RIPPLE, 2, 21),
  'Trick Room': room,
  'Wonder Room': room,
  'Magic Room': room,
  Gravity: () => strewn(streak(0, 14, 'v'), 3, 23),
}

const TINTS: Readonly<Record<string, string>> = {
  Rain: '#30408c50',
  'Heavy rain': '#1c284880',
  Snow: '#e0e8f848',
  Hail: '#c0d8f848',
  Sun: '#ffb02038',
  'Harsh sun': '#ff703848',
  Sandstorm: '#d4a87470',
  'Strong winds': '#c4b8f840',
  'Electric Terrain': '#ffe02848',
  'Grassy Terrain': '#18a03848',
  'Misty Terrain': '#ffb0e858',
  'Psychic Terrain': '#c040e040',
  'Trick Room': '#50287838',
  'Wonder Room': '#30408c38',
  'Magic Room': '#9c2c4838',
  Gravity: '#2b234038',
}

export function washesOf(effects: readonly FieldEffect[]): Wash[] {
  return effects
    .filter(({ name }) => Object.hasOwn(TINTS, name))
    .map(({ name, kind }) => ({ color: TINTS[name], isOnFloor: kind === 'terrain' }))
}

function urlOf(tile: Bitmap): string {
  const context = createSurface(TILE, TILE)
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      if (tile.at(x, y) === CLEAR) continue
      context.fillStyle = PALETTE[tile.at(x, y)]
      context.fillRect(x, y, 1, 1)
    }
  }
  return context.canvas.toDataURL()
}

/** As a CSS image. An author's own effect has none. */
export function veilOf(name: string): string | undefined {
  try {
    return Object.hasOwn(VEILS, name) ? `url(${urlOf(VEILS[name]())})` : undefined
  } catch {
    // Without a canvas the game is played by its text.
    return undefined
  }
}
