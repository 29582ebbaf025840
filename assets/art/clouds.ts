import { Bitmap, CLEAR, type Frames, series } from '../../packages/art/src/bitmap.ts'
import { noise } from '../../packages/art/src/noise.ts'

/** A billow: a bright rim on its upper left, fading through a dither into the cloud's body. */
function billow(canvas: Bitmap, x: number, y: number, radius: number, ramp: string): void {
  canvas.oval(x, y, radius, radius * 0.88, (px, py) => {
    const fromLight = Math.hypot((px - x) / radius + 0.22, (py - y) / radius + 0.5)
    return ramp[fromLight + ((px + py) % 2) * 0.09 < 0.86 ? 0 : 1]
  })
}

/** One heap of cloud over a plot. Its shaded underside sets it off from the heap behind. */
function heap(seed: number): Bitmap {
  const canvas = new Bitmap(84, 84).rect(14, 16, 56, 54, 'C')
  const rows = [
    { y: 65, xs: [16, 29, 43, 56, 68], radius: 10, ramp: 'Cf' },
    { y: 52, xs: [14, 70, 30, 54], radius: 11, ramp: 'Cf' },
    { y: 20, xs: [66, 18, 51, 34], radius: 12, ramp: 'wC' },
    { y: 35, xs: [69, 15, 42], radius: 12, ramp: 'wC' },
    { y: 45, xs: [57, 27], radius: 14, ramp: 'wC' },
    { y: 52, xs: [42], radius: 12, ramp: 'wC' },
  ]
  for (const { y, xs, radius, ramp } of rows) {
    for (const x of xs) {
      const roll = noise(x, y, seed)
      billow(
        canvas,
        x + (roll % 3) - 1,
        y + ((roll >>> 4) % 7) - 3,
        radius + ((roll >>> 9) % 3) - 1,
        ramp,
      )
    }
  }
  const soft = canvas.outlined((x, y) => (canvas.at(x, y + 1) === CLEAR ? 'f' : '~'))
  const shadow = soft.redrawn((x, y) => (soft.at(x - 1, y - 3) === CLEAR ? CLEAR : '-'))
  return shadow.stamp(soft)
}

/** The top of a cloud bank, which repeats every four tiles. */
function bank(): Bitmap {
  const canvas = new Bitmap(64, 64).fill('C')
  for (let row = -2; row < 6; row++) {
    for (let column = -1; column < 4; column++) {
      const roll = noise((column + 3) % 3, row & 3, 4)
      const x = Math.round(((column + (row & 1) / 2) * 64) / 3) + (roll % 5)
      const y = row * 16 + ((roll >>> 5) % 7)
      const radius = 11 + ((roll >>> 10) % 4)
      canvas.oval(x, y - 1, radius, radius * 0.88, (px, py) => ((px + py) % 2 ? 'f' : CLEAR))
      billow(canvas, x, y, radius, 'wC')
    }
  }
  return canvas
}

/** Covers one tile at the edge of the fog, and spills over it. */
function puff(seed: number): Bitmap {
  return new Bitmap(32, 32).oval(16, 16, 11.5 + seed, 11.5 + seed / 2, 'C')
}

function cumulus(width: number, seed: number): Bitmap {
  const canvas = new Bitmap(width, 30)
  for (let x = width - 10; x >= 10; x -= 9) {
    const radius = 5 + Math.sin((x / width) * Math.PI) * 7 + (noise(x, seed) % 4)
    billow(canvas, x, 32 - radius, radius, 'wC')
  }
  return canvas
}

export function drawClouds(): Frames {
  return {
    ...series('cloud', 6, heap),
    'fog-bank': bank(),
    ...series('puff', 3, puff),
    ...series('puff-haze', 3, (seed) =>
      puff(seed).swapped('C', 'f').outlined('f').outlined('~').outlined('~'),
    ),
    ...series('cumulus', 3, (seed) => cumulus(48 + seed * 22, seed)),
  }
}
