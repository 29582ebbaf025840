import type { Theme } from '../../../../../assets/art/battle/themes.ts'
import type { PixelBrush } from './pixel-brush.ts'

function cacti(brush: PixelBrush, { close }: Theme, horizon: number): void {
  const stem = (x: number, top: number, width: number, height: number): void => {
    brush.rect(close[2], x, top + 1, width, height - 1)
    brush.rect(close[1], x + 1, top, width - 2, height)
    brush.rect(close[0], x + 1, top + 1, 1, height - 2)
  }
  brush.across(83, (x, chance) => {
    const top = Math.round(horizon - 22 - chance * 12)
    brush.rect(close[2], x - 5, top + 13, 16, 4)
    stem(x - 7, top + 6, 5, 10)
    stem(x + 9, top + 3, 5, 13)
    stem(x, top, 7, horizon - top)
  })
}

function reeds(brush: PixelBrush, { close }: Theme, horizon: number): void {
  brush.across(41, (middle) => {
    for (let stalk = 0; stalk < 9; stalk++) {
      const height = 8 + ((stalk * 7 + Math.abs(middle)) % 13)
      const x = middle + stalk * 2
      brush.rect(close[stalk % 3], x, horizon - height, 2, height)
      if (height > 16) brush.rect('#68443c', x, horizon - height - 5, 2, 6)
    }
  })
}

function menhirs(brush: PixelBrush, _: Theme, horizon: number): void {
  brush.across(67, (x, chance) => {
    const height = Math.round(16 + chance * 16)
    brush.oval('#585870', x, horizon, 8, height)
    brush.oval('#8c8c9c', x - 2, horizon, 6, height - 1)
    brush.rect('#b4b4bc', x - 4, horizon - height * 0.7, 2, height * 0.4)
  })
}

export const WILD_SCENERY = { cacti, reeds, menhirs }
