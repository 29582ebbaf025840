import { type Scenery, type Theme, themeNamed } from '../../../../../assets/art/battle/themes.ts'
import { type PixelBrush, scatter } from './pixel-brush.ts'
import { ROOM_SCENERY } from './room-scenery.ts'
import { WILD_SCENERY } from './wild-scenery.ts'

type Painter = (brush: PixelBrush, theme: Theme, horizon: number) => void

const ROOFS = [
  ['#e87060', '#b84848'],
  ['#6898e0', '#486cb8'],
  ['#e8a850', '#b87840'],
]
const SHIRTS = ['#c87078', '#c8b070', '#70a8c8', '#80b088', '#a888c8']

function crown(
  brush: PixelBrush,
  [light, base, shade]: Theme['close'],
  x: number,
  y: number,
  radius: number,
): void {
  brush.oval(shade, x, y, radius, radius * 0.9)
  brush.oval(base, x - 1, y - 2, radius - 2, radius * 0.7)
  brush.oval(light, x - radius * 0.3, y - radius * 0.45, radius * 0.45, radius * 0.3)
  for (let leaf = 0; leaf < radius / 2; leaf++) {
    const leafX = x + (scatter(leaf, x) - 0.6) * radius * 1.3
    const leafY = y + (scatter(leaf, x + 1) - 0.5) * radius
    brush.rect(leafY < y ? light : shade, leafX, leafY, 3, 1)
  }
}

function clouds(brush: PixelBrush, { sky }: Theme, horizon: number): void {
  for (let bottom = horizon - 42; bottom > 8; bottom -= 57) {
    brush.across(110 + (bottom % 37), (x, chance) => {
      const y = bottom - chance * 34
      brush.oval(sky[2], x + 2, y + 2, 27, 5)
      brush.oval('#ffffff', x, y, 25, 4)
      brush.oval('#ffffff', x - 7, y - 5, 10, 7)
      brush.oval('#ffffff', x + 8, y - 3, 9, 4 + chance * 2)
    })
  }
}

function hills(brush: PixelBrush, { distant }: Theme, horizon: number): void {
  brush.across(120, (x, chance) => brush.oval(distant[0], x, horizon, 84, 32 + chance * 16))
  brush.across(95, (x, chance) => {
    brush.oval(distant[2], x + 5, horizon, 62, 20 + chance * 14)
    brush.oval(distant[1], x, horizon, 58, 20 + chance * 14)
  })
}

function peaks(brush: PixelBrush, { distant }: Theme, horizon: number): void {
  brush.across(74, (x, chance) => {
    const height = Math.round(40 + chance * 34)
    const top = horizon - height
    brush.spike(distant[1], distant[2], x, top, height, height)
    brush.spike(distant[0], distant[0], x, top, 13, 13)
    for (const offset of [-9, -1, 8])
      brush.spike(distant[0], distant[0], x + offset, top + 18, 4, -6)
  })
}

function volcanoes(brush: PixelBrush, { distant, sky, close }: Theme, horizon: number): void {
  brush.across(61, (x, chance) =>
    brush.spike(sky[1], sky[1], x, horizon - 36 - chance * 12, 50, 50),
  )
  brush.across(150, (x, chance) => {
    const top = Math.round(horizon - 50 - chance * 20)
    for (let y = top; y < horizon; y++) {
      const half = Math.round(9 + (y - top) ** 1.35 / 4)
      brush.rect(distant[1], x - half, y, half * 2, 1)
      brush.rect(distant[2], x + half / 3, y, (half * 2) / 3, 1)
      brush.rect(close[1], x - 3 - (y - top) / 5 + Math.sin(y / 4) * 2, y, 3, 1)
    }
    brush.oval(distant[0], x, top, 9, 2)
    for (let puff = 1; puff < 4; puff++)
      brush.oval('#6c4850', x + puff * 6, top - puff * 8, 4 + puff * 4, 2 + puff)
  })
}

function trees(brush: PixelBrush, { close }: Theme, horizon: number): void {
  brush.across(23, (x, chance) => crown(brush, close, x, horizon - 8 - chance * 8, 12 + chance * 3))
  brush.across(15, (x, chance) => crown(brush, close, x, horizon - 2, 8 + chance * 3))
}

function pines(brush: PixelBrush, { close }: Theme, horizon: number): void {
  brush.across(15, (x, chance) => {
    const top = Math.round(horizon - 19 - chance * 12)
    brush.spike(close[1], close[2], x, top + 12, 11, 20)
    brush.spike(close[1], close[2], x, top + 5, 8, 13)
    brush.spike(close[0], close[1], x, top, 5, 9)
  })
}

function trunks(brush: PixelBrush, { distant, close }: Theme, horizon: number): void {
  brush.across(21, (x, chance) =>
    brush.rect(distant[chance < 0.5 ? 0 : 1], x, 0, 4 + chance * 4, horizon),
  )
  brush.across(58, (x, chance) => {
    brush.rect('#4c3c34', x, 0, 14, horizon)
    brush.rect('#705440', x + 1, 0, 9, horizon)
    for (let y = chance * 9; y < horizon; y += 11)
      brush.rect('#947050', x + 2 + scatter(y) * 5, y, 1, 7)
  })
  for (let y = horizon - 74; y > -30; y -= 19) {
    brush.across(25 + (Math.abs(y) % 4), (x, chance) => crown(brush, close, x, y + chance * 14, 21))
  }
}

function houses(brush: PixelBrush, _: Theme, horizon: number): void {
  brush.across(112, (x, chance) => {
    const [roof, eaves] = ROOFS[Math.floor(chance * ROOFS.length)]
    const top = horizon - 20
    brush.rect('#84788c', x - 1, top, 42, 20)
    brush.rect('#f8f0dc', x, top + 2, 40, 18)
    brush.rect('#a06850', x + 28, top - 17, 5, 8)
    for (let row = 0; row < 14; row++) {
      brush.rect(
        row % 4 === 0 ? eaves : roof,
        x - 4 + row / 2,
        top - row,
        48 - Math.round(row / 2) * 2,
        1,
      )
    }
    brush.rect('#8c6040', x + 16, top + 8, 8, 12)
    for (const pane of [4, 28]) {
      brush.rect('#5880b8', x + pane, top + 6, 8, 7)
      brush.rect('#b8e4f8', x + pane + 1, top + 7, 4, 3)
    }
  })
}

function sea(brush: PixelBrush, { close }: Theme, horizon: number): void {
  brush.band(close[2], horizon - 20)
  brush.rect(close[2], 0, horizon - 24, brush.canvas.width, 4)
  brush.band(close[1], horizon - 12)
  for (let row = 0; row < 5; row++) {
    brush.across(31 + row * 4, (x, chance) =>
      brush.rect(close[0], x, horizon - 21 + row * 4, 3 + chance * 9, 1),
    )
  }
  brush.across(19, (x, chance) => brush.oval(close[0], x, horizon, 15, 2 + chance * 2))
}

function cavern(brush: PixelBrush, { distant, close }: Theme, horizon: number): void {
  const roof = Math.max(2, horizon - 100)
  brush.across(27, (x, chance) =>
    brush.spike(distant[0], distant[1], x, horizon - 24 - chance * 36, 17, 62),
  )
  brush.across(24, (x, chance) =>
    brush.spike(distant[0], distant[1], x, roof + 24 + chance * 26, 13, -52),
  )
  brush.across(37, (x, chance) =>
    brush.spike(close[1], close[2], x, roof + 12 + chance * 26, 11, -40),
  )
  for (let y = roof - 6; y > -20; y -= 16) {
    brush.across(26 + (Math.abs(y) % 5), (x, chance) =>
      crown(brush, distant, x, y + chance * 6, 19),
    )
  }
  brush.across(45, (x, chance) =>
    brush.spike(close[0], close[2], x, horizon - 12 - chance * 20, 10, 34),
  )
  brush.across(19, (x, chance) => crown(brush, close, x, horizon, 6 + chance * 5))
}

function stands(brush: PixelBrush, { distant, close }: Theme, horizon: number): void {
  const { width } = brush.canvas
  for (let tier = 3; tier >= 0; tier--) {
    const y = horizon - 22 - tier * 12
    brush.rect(distant[2], 0, y - 6, width, 12)
    brush.across(8 + tier, (x, chance) => {
      brush.oval(SHIRTS[Math.floor(chance * SHIRTS.length)], x, y + 3, 3, 4)
      brush.oval(scatter(x) < 0.6 ? '#d0a890' : '#987060', x, y - 3, 2, 2)
    })
    brush.rect(distant[1], 0, y + 4, width, 2)
  }
  brush.rect(close[1], 0, horizon - 16, width, 16)
  brush.rect(close[0], 0, horizon - 16, width, 2)
  brush.rect(close[2], 0, horizon - 3, width, 3)
  for (let x = 20; x < width; x += 56) {
    brush.oval(close[0], x, horizon - 8, 4, 4)
    brush.oval(close[2], x, horizon - 8, 2, 2)
    brush.oval(distant[1], x, horizon - 80, 10, 5)
    brush.oval('#fff8d0', x, horizon - 80, 7, 3)
  }
}

/** Each paints what stands above the horizon; the ground is painted afterwards, over any overhang. */
export const SCENERY: Readonly<Record<Scenery, Painter>> = {
  clouds,
  hills,
  peaks,
  volcanoes,
  trees,
  pines,
  trunks,
  houses,
  sea,
  cavern,
  stands,
  pool: (brush, theme, horizon) =>
    sea(brush, { ...theme, close: theme.water ?? theme.close }, horizon),
  hedge: (brush, theme, horizon) =>
    trees(brush, { ...theme, close: themeNamed('meadow').close }, horizon + 6),
  ...ROOM_SCENERY,
  ...WILD_SCENERY,
}
