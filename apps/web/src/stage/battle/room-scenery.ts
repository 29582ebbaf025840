import { PALETTE } from '@tallgrass/art'
import type { Theme } from '../../../../../assets/art/battle/themes.ts'
import { type PixelBrush, scatter } from './pixel-brush.ts'

const WARES = ['#c86060', '#d8b060', '#6898c8', '#70a880', '#9c7cc0', '#e8dcc0']
const TIMBER = ['#b88858', '#8c6040', '#503438']
/** Pillars stand this far apart, and other fittings between them. */
const BAY = 104

/** Calls `draw` for the middle of each bay, or with an `offset` of a half for its edge. */
function eachBay(brush: PixelBrush, offset: number, draw: (x: number) => void): void {
  const { width } = brush.canvas
  const first = Math.round(((width / 2) % BAY) + (offset - 1) * BAY)
  for (let x = first; x < width + BAY; x += BAY) draw(x)
}

function skirting(
  brush: PixelBrush,
  [light, base, shade]: Theme['close'],
  horizon: number,
  height: number,
): void {
  const { width } = brush.canvas
  brush.rect(shade, 0, horizon - height, width, height)
  brush.rect(light, 0, horizon - height, width, 2)
  brush.rect(base, 0, horizon - height + 3, width, height - 5)
}

function wallpaper(brush: PixelBrush, { distant, close }: Theme, horizon: number): void {
  const { width } = brush.canvas
  brush.rect(distant[1], 0, 0, width, horizon)
  for (let x = 0; x < width; x += 16) brush.rect(distant[0], x, 0, 7, horizon)
  skirting(brush, close, horizon, 16)
  for (let x = 3; x < width; x += 26) {
    brush.rect(close[2], x, horizon - 11, 20, 1)
    brush.rect(close[2], x, horizon - 11, 1, 7)
    brush.rect(close[0], x, horizon - 5, 20, 1)
  }
}

function courses(length: number): (brush: PixelBrush, theme: Theme, horizon: number) => void {
  return (brush, { distant, close }, horizon) => {
    const { width } = brush.canvas
    brush.rect(distant[2], 0, 0, width, horizon)
    for (let row = 0; row * 10 < horizon; row++) {
      for (let x = (row % 2) * -(length / 2); x < width; x += length) {
        const y = horizon - 15 - row * 10
        brush.rect(distant[1], x, y, length - 1, 9)
        brush.rect(distant[0], x, y, length - 4, scatter(x, row) < 0.2 ? 3 : 1)
      }
    }
    skirting(brush, close, horizon, 6)
  }
}

function stars(brush: PixelBrush, { distant, close }: Theme, horizon: number): void {
  const { width } = brush.canvas
  for (let star = 0; star < (width * horizon) / 300; star++) {
    const [x, y] = [Math.round(scatter(star, 4) * width), Math.round(scatter(star, 5) * horizon)]
    const reach = star % 7 === 0 ? 2 : 0
    brush.rect(star % 3 ? PALETTE.w : distant[0], x - reach, y, reach * 2 + 1, 1)
    brush.rect(star % 3 ? PALETTE.w : distant[0], x, y - reach, 1, reach * 2 + 1)
  }
  skirting(brush, close, horizon, 8)
}

function windows(brush: PixelBrush, { close }: Theme, horizon: number): void {
  eachBay(brush, 0, (x) => {
    const top = horizon - 56
    brush.rect(close[2], x - 20, top, 40, 34)
    brush.rect('#98d4f8', x - 18, top + 2, 36, 30)
    brush.oval(PALETTE.w, x - 7, top + 10, 8, 3)
    brush.rect('#80c868', x - 18, top + 26, 36, 6)
    brush.oval('#54a45c', x + 9, top + 27, 8, 5)
    brush.rect(close[1], x - 1, top + 2, 2, 30)
    brush.rect(close[1], x - 18, top + 16, 36, 2)
    brush.rect(close[0], x - 23, top + 32, 46, 3)
  })
}

function portholes(brush: PixelBrush, _: Theme, horizon: number): void {
  for (const offset of [0, 0.5]) {
    eachBay(brush, offset, (x) => {
      brush.oval(PALETTE.o, x + 1, horizon - 37, 14, 14)
      brush.oval(PALETTE.Y, x, horizon - 38, 13, 13)
      brush.oval(PALETTE.A, x, horizon - 38, 10, 10)
      brush.oval(PALETTE.z, x, horizon - 33, 9, 5)
    })
  }
}

function shelves(brush: PixelBrush, { close }: Theme, horizon: number): void {
  eachBay(brush, 0, (x) => {
    brush.rect(close[1], x - 40, horizon - 58, 80, 58)
    brush.rect(close[0], x - 42, horizon - 60, 84, 3)
    for (let y = horizon - 54; y < horizon - 12; y += 17) {
      brush.rect(close[2], x - 37, y, 74, 14)
      for (let left = x - 36; left < x + 33; left += 5) {
        const chance = scatter(left, y)
        const height = 8 + Math.round(scatter(y, left) * 4)
        if (chance < 0.9)
          brush.rect(
            WARES[Math.floor(chance * 60) % WARES.length],
            left,
            y + 14 - height,
            4,
            height,
          )
      }
    }
  })
}

function machines(brush: PixelBrush, _: Theme, horizon: number): void {
  eachBay(brush, 0, (x) => {
    brush.rect(PALETTE.d, x - 31, horizon - 47, 62, 47)
    brush.rect(PALETTE.f, x - 30, horizon - 46, 60, 44)
    brush.rect(PALETTE.C, x - 30, horizon - 46, 60, 3)
    brush.rect(PALETTE.n, x - 25, horizon - 39, 32, 20)
    for (let step = 0; step < 28; step++) {
      brush.rect(PALETTE.L, x - 23 + step, horizon - 30 + Math.sin(step / 2 + x) * 5, 1, 2)
    }
    for (let lamp = 0; lamp < 6; lamp++) {
      brush.rect(WARES[lamp], x + 13 + (lamp % 2) * 7, horizon - 38 + (lamp >> 1) * 7, 4, 4)
    }
    for (const y of [14, 11, 8]) brush.rect(PALETTE.e, x - 25, horizon - y, 50, 1)
  })
}

function pillars(brush: PixelBrush, { close }: Theme, horizon: number): void {
  eachBay(brush, 0.5, (x) => {
    brush.rect(close[2], x - 9, 0, 18, horizon)
    brush.rect(close[1], x - 8, 0, 13, horizon)
    for (const flute of [-7, -4, 0]) brush.rect(close[0], x + flute, 0, flute < -5 ? 2 : 1, horizon)
    brush.rect(close[2], x - 13, horizon - 10, 26, 10)
    brush.rect(close[1], x - 12, horizon - 9, 22, 8)
    brush.rect(close[0], x - 12, horizon - 9, 22, 2)
  })
}

function timbers(brush: PixelBrush, _: Theme, horizon: number): void {
  const [light, base, shade] = TIMBER
  eachBay(brush, 0.5, (x) => {
    brush.rect(shade, x - 5, 0, 10, horizon)
    brush.rect(base, x - 4, 0, 7, horizon)
    brush.rect(light, x - 4, 0, 2, horizon)
  })
  skirting(brush, [light, base, shade], horizon - 58, 9)
}

function banners(brush: PixelBrush, { platform }: Theme, horizon: number): void {
  eachBay(brush, 0, (x) => {
    brush.rect(platform[2], x - 14, 0, 28, horizon - 32)
    brush.rect(platform[1], x - 12, 0, 24, horizon - 32)
    brush.spike(platform[1], platform[2], x, horizon - 21, 14, -12)
    brush.spike(PALETTE.Y, PALETTE.y, x, horizon - 53, 7, 9)
    brush.spike(PALETTE.Y, PALETTE.y, x, horizon - 36, 7, -9)
  })
}

function torches(brush: PixelBrush, _: Theme, horizon: number): void {
  eachBay(brush, 0, (x) => {
    brush.oval('#ffe06830', x, horizon - 44, 15, 15)
    brush.spike(PALETTE.e, PALETTE.d, x, horizon - 26, 5, -13)
    brush.spike(PALETTE.r, PALETTE.r, x, horizon - 54, 5, 11)
    brush.oval(PALETTE.y, x, horizon - 43, 5, 5)
    brush.oval(PALETTE.Y, x, horizon - 42, 3, 3)
  })
}

export const ROOM_SCENERY = {
  wallpaper,
  masonry: courses(22),
  logs: courses(160),
  stars,
  windows,
  portholes,
  shelves,
  machines,
  pillars,
  timbers,
  banners,
  torches,
}
