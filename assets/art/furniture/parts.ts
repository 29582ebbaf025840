import { Bitmap } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'

export const WOOD = 'Oou'
export const PINE = 'POo'
export const ENAMEL = 'wCf'
export const STEEL = 'Cfe'
export const IRON = 'edk'
export const BRASS = 'Yyo'

/** Outlines a piece, and gives it a shadow to the south and east of its lowest rows. */
export function finished(piece: Bitmap, depth = 5): Bitmap {
  const body = piece.outlined()
  const shadow = body.redrawn((x, y) => {
    const isCast = [1, 2].some((down) => body.at(x - 1, y - down) !== '.')
    return y >= body.height - depth && isCast ? '-' : '.'
  })
  return shadow.stamp(body)
}

/** A cupboard that fills a canvas from `top` down: a lit top over a front that is a shade darker. */
export function cabinet(
  width: number,
  height: number,
  top: number,
  depth: number,
  ramps: readonly [string, string],
): Bitmap {
  const [lid, front] = ramps
  return new Bitmap(width, height)
    .box(1, top + depth - 1, width - 2, height - top - depth - 1, front)
    .box(1, top, width - 2, depth, lid)
    .rect(2, top + depth, width - 3, 1, front[2])
}

/** A table that fills a canvas from `top` down, on legs five pixels tall. */
export function table(width: number, height: number, top: number, ramp = PINE): Bitmap {
  const edge = height - 8
  return new Bitmap(width, height)
    .rect(3, edge, width - 6, 4, 'k')
    .box(2, edge, 3, 6, 'oou')
    .box(width - 5, edge, 3, 6, 'oou')
    .box(1, top, width - 2, edge - top + 1, ramp)
    .rect(1, edge + 1, width - 2, 1, 'u')
    .rect(1, edge, width - 2, 1, ramp[2])
}

const SPINES = ['rx', 'bc', 'lm', 'Yy', 'Pq', 'vc', 'Rr']

/** A row of books, 7 pixels tall, in the dark of its shelf. */
export function books(width: number, seed: number): Bitmap {
  const row = new Bitmap(width, 7).fill('k')
  for (let x = 0; x < width - 1; x += 2) {
    const roll = noise(x, seed)
    if (roll % 9 === 0) continue
    const [light, dark] = SPINES[(roll >>> 4) % SPINES.length]
    const top = 1 + ((roll >>> 9) % 2)
    row
      .rect(x, top, 1, 7, light)
      .rect(x + 1, top, 1, 7, dark)
      .dot(x, top + 1, 'P')
  }
  return row
}

/** Glass with a streak of light across it. */
export function glass(width: number, height: number, ramp = 'wAa'): Bitmap {
  return new Bitmap(width, height).fill((x, y) =>
    [3, 4, 7].includes((x + y) % 17) ? ramp[0] : y === 0 ? ramp[2] : ramp[1],
  )
}

/** A bottle or jar, 3 pixels wide and 5 tall. */
export function bottle([light, dark]: string): Bitmap {
  return new Bitmap(3, 5)
    .dot(1, 0, 'w')
    .rect(0, 1, 3, 4, light)
    .rect(2, 2, 1, 3, dark)
    .dot(0, 2, 'w')
}
