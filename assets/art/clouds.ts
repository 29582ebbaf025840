import { Bitmap, CLEAR, type Frames, series } from '../../packages/art/src/bitmap.ts'
import { noise } from '../../packages/art/src/noise.ts'

/** A billow: a bright rim on its upper left, fading through a dither into the cloud's body. */
function billow(canvas: Bitmap, x: number, y: number, radius: number, ramp: string): void {
  canvas.oval(x, y, radius, radius * 0.88, (px, py) => {
    const fromLight = Math.hypot((px - x) / radius + 0.22, (py - y) / radius + 0.5)
    return ramp[fromLight + ((px + py) % 2) * 0.09 < 0.86 ? 0 : 1]
  })
}

/** A billow with a crisp, bright crest that melts downwards into the cloud around it. */
function crest(canvas: Bitmap, x: number, y: number, radius: number, ramp: string): void {
  canvas.oval(x, y, radius, radius * 0.85, (px, py) => {
    const height = Math.hypot((px - x) / radius - 0.12, (py - y) / radius - 0.62)
    return ramp[height + ((px + py) & 1) * 0.13 > 0.9 ? 0 : 1]
  })
}

/** One heap of cloud over a plot. Its shaded underside sets it off from the heap behind. */
function heap(seed: number): Bitmap {
  const canvas = new Bitmap(84, 84).oval(42, 43, 28, 27, 'C')
  const tiers = [
    { y: 21, xs: [49, 33], radius: 13, ramp: 'wC', draw: billow },
    { y: 27, xs: [61, 22], radius: 10, ramp: 'wC', draw: billow },
    { y: 64, xs: [57, 26, 42], radius: 11, ramp: 'Cf', draw: billow },
    { y: 55, xs: [66, 18], radius: 9, ramp: 'Cf', draw: billow },
    { y: 41, xs: [65, 18], radius: 10, ramp: 'wC', draw: billow },
    { y: 39, xs: [42], radius: 14, ramp: 'wC', draw: crest },
    { y: 52, xs: [54, 30], radius: 13, ramp: 'wC', draw: crest },
  ]
  for (const { y, xs, radius, ramp, draw } of tiers) {
    for (const x of xs) {
      const roll = noise(x, y, seed)
      const size = radius + ((roll >>> 9) % 3) - 1
      draw(canvas, x + (roll % 3) - 1, y + ((roll >>> 4) % 5) - 2, size, ramp)
    }
  }
  const soft = canvas.outlined((x, y) => (canvas.at(x, y + 1) === CLEAR ? 'f' : '~'))
  const shadow = soft.redrawn((x, y) => (soft.at(x - 1, y - 3) === CLEAR ? CLEAR : '-'))
  return shadow.stamp(soft)
}

/** The top of a cloud bank, which repeats every eight tiles. */
function bank(): Bitmap {
  const canvas = new Bitmap(128, 128).fill('C')
  for (let row = -2; row < 6; row++) {
    for (let column = -2; column < 3; column++) {
      const roll = noise(column & 1, row & 3, 4)
      const x = column * 64 + (row & 1) * 32 + (roll % 19)
      const y = row * 32 + ((roll >>> 5) % 13)
      const radius = 14 + ((roll >>> 10) % 5)
      const lobes = [
        [0, 0, radius],
        [-radius, 6, 11],
        [radius + 1, 7, 12],
        [radius + 15, 12, 7],
      ]
      for (const [dx, dy, size] of lobes) crest(canvas, x + dx, y + dy, size, 'wC')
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
