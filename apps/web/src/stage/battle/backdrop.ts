import type { Cell } from '@tallgrass/areas'
import { type Theme, themeNamed } from '../../../../../assets/art/battle/themes.ts'
import type { Layout } from '../scene.ts'
import { footings } from './battle-box.ts'
import { PixelBrush, scatter } from './pixel-brush.ts'
import { SCENERY } from './scenery.ts'

const PIXELS_PER_LITTER = 750

function paintTuft(brush: PixelBrush, color: string, x: number, y: number): void {
  brush.rect(color, x - 2, y - 2, 1, 2)
  brush.rect(color, x, y - 4, 1, 4)
  brush.rect(color, x + 2, y - 3, 1, 3)
  brush.rect(color, x - 1, y - 1, 3, 2)
}

function paintBoards(brush: PixelBrush, { ground }: Theme, horizon: number): void {
  const { width, height } = brush.canvas
  for (let y = horizon, depth = 4; y < height; y += depth, depth++) {
    brush.rect(ground[2], 0, y, width, 1)
    brush.rect(ground[0], 0, y + 1, width, 1)
    brush.across(50 + depth * 7, (x) => brush.rect(ground[2], x, y, 1, depth))
  }
}

/** Rows that deepen and joints that fan out towards the viewer. */
function paintTiles(brush: PixelBrush, { ground }: Theme, horizon: number): void {
  const { width, height } = brush.canvas
  for (let top = horizon, depth = 6, row = 0; top < height; top += depth, depth += 3, row++) {
    for (let y = top; y < top + depth; y++) {
      const span = 26 + (y - horizon) * 0.3
      const count = Math.ceil(width / span / 2)
      for (let column = -count; column < count; column++) {
        const x = Math.round(width / 2 + column * span)
        brush.rect(y === top ? ground[2] : ground[(column + row) & 1], x, y, span + 1, 1)
        brush.rect(ground[2], x, y, 1, 1)
      }
    }
  }
}

function paintGround(brush: PixelBrush, theme: Theme, horizon: number): void {
  const { width, height } = brush.canvas
  const [light, base, shade] = theme.ground
  brush.rect(light, 0, horizon, width, height)
  brush.band(base, horizon + (theme.litter === 'ripples' ? 5 : 22))
  brush.across(14, (x, chance) => brush.rect(shade, x - 6, horizon, 22, 1 + chance * 2))
  if (theme.litter === 'boards') {
    paintBoards(brush, theme, horizon)
    return
  }
  if (theme.litter === 'tiles') {
    paintTiles(brush, theme, horizon)
    return
  }
  const count = (width * (height - horizon)) / PIXELS_PER_LITTER
  const spot = (index: number): Cell => ({
    x: Math.round(scatter(index, 1) * width),
    y: Math.round(horizon + 8 + scatter(index, 2) * (height - horizon)),
  })
  for (let index = 0; index < count / 3; index++) {
    const { x, y } = spot(-index)
    brush.oval(light, x, y, 8 + scatter(index) * 16, 1)
  }
  for (let index = 0; index < count; index++) {
    const { x, y } = spot(index)
    if (index % 5 === 0) {
      const color = theme.specks[index % theme.specks.length]
      brush.rect(shade, x, y + 1, 2, 2)
      brush.rect(color, x - 1, y, 3, 1)
      brush.rect(color, x, y - 1, 1, 3)
    } else if (theme.litter === 'tufts') {
      paintTuft(brush, shade, x, y)
    } else if (theme.litter === 'ripples') {
      brush.rect(light, x, y, 7, 1)
      brush.rect(shade, x + 3, y + 1, 9, 1)
    } else {
      brush.oval(shade, x, y, 2 + (index % 3), 1 + (index % 2))
      brush.rect(light, x - 1, y - 1 - (index % 2), 2, 1)
    }
  }
}

function paintPlatform(brush: PixelBrush, theme: Theme, { x, y }: Cell, radius: number): void {
  const [light, base, shade] = theme.platform
  const depth = Math.round(radius / 4)
  const top = y - 4
  brush.oval(theme.ground[2], x + 3, top + 6, radius + 4, depth + 1)
  brush.oval(theme.rim, x, top + 4, radius, depth)
  brush.oval(shade, x, top, radius + 1, depth + 1)
  brush.oval(light, x - 1, top - 1, radius - 2, depth - 1)
  brush.oval(base, x + 1, top, radius - 8, depth - 4)
  if (theme.litter === 'boards' || theme.litter === 'tiles') return
  for (let index = 0; index < radius / 2; index++) {
    const angle = (index / radius) * Math.PI * 4 + scatter(index) * 0.15
    const [across, down] = [Math.cos(angle) * radius, Math.sin(angle) * depth]
    const inward = 0.2 + scatter(index, 3) * 0.6
    brush.rect(index % 2 ? light : shade, x + across * inward, top + down * inward, 3, 1)
    if (theme.litter === 'tufts')
      paintTuft(brush, shade, Math.round(x + across * 0.97), Math.round(top + down + 1))
  }
}

/** Sky, scenery, ground and platforms in one picture, which costs one quad a frame. */
export function paintBackdrop(themeName: string, layout: Layout): HTMLCanvasElement {
  const theme = themeNamed(themeName)
  const brush = new PixelBrush(Math.ceil(layout.width), Math.ceil(layout.height))
  const [near, far] = footings(layout)
  const horizon = far.y - 36
  brush.band(theme.sky[0], 0)
  brush.band(theme.sky[1], Math.round(horizon * 0.4))
  brush.band(theme.sky[2], Math.round(horizon * 0.66))
  for (const name of theme.scenery) SCENERY[name](brush, theme, horizon)
  paintGround(brush, theme, horizon)
  paintPlatform(brush, theme, far, 62)
  paintPlatform(brush, theme, near, 74)
  return brush.canvas
}
