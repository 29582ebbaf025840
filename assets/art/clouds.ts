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

/** The billows on top of each kind of heap, back to front: x, y and radius. */
const SUMMITS = [
  [
    [46, 30, 15],
    [29, 42, 13],
    [54, 47, 12],
    [39, 52, 9],
  ],
  [
    [34, 29, 12],
    [54, 36, 11],
    [38, 45, 17],
  ],
  [
    [50, 27, 11],
    [31, 35, 16],
    [50, 47, 15],
    [27, 52, 8],
  ],
  [
    [41, 33, 18],
    [58, 48, 9],
    [27, 48, 10],
    [43, 53, 10],
  ],
]

/** One heap of cloud over a plot. Its shaded underside sets it off from the heap behind. */
function heap(seed: number): Bitmap {
  const canvas = new Bitmap(84, 84).oval(42, 43, 28, 27, 'C')
  const lobes = 9 + (seed % 3)
  const rim = Array.from({ length: lobes }, (_, lobe) => {
    const angle = ((lobe + seed * 0.37) / lobes) * Math.PI * 2
    const radius = 9 + (noise(lobe, seed) % 5)
    // The rim follows a rounded square, which covers the plot better than a circle does.
    const reach = 34 + Math.abs(Math.sin(angle * 2)) * 5 - radius
    return { x: 42 + Math.cos(angle) * reach, y: 42 + Math.sin(angle) * reach * 1.06, radius }
  }).sort((a, b) => a.y - b.y)
  for (const { x, y, radius } of rim) billow(canvas, x, y, radius, y > 52 ? 'Cf' : 'wC')
  for (const [x, y, radius] of SUMMITS[seed % SUMMITS.length]) {
    const left = seed < SUMMITS.length ? x : 84 - x
    canvas.oval(left + 1, y + 3, radius, radius * 0.85, 'C')
    billow(canvas, left, y, radius, 'wC')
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
  const canvas = new Bitmap(48, 48).oval(24, 24, 11.5, 11.5, 'C')
  const side = seed % 2 ? 1 : -1
  const roll = noise(seed, 3)
  return canvas
    .oval(24 + side * 11, 28, 7 + (seed % 3), 7, 'C')
    .oval(24 - side * 12, 25 + (roll % 5), 6 + ((roll >>> 4) % 2), 5.5, 'C')
    .oval(24 + side * 4, 16 - (seed % 3), 6.5, 6, 'C')
    .oval(24 - side * 4, 31 + (seed >> 1), 7, 5, 'C')
}

export function drawClouds(): Frames {
  return {
    ...series('cloud', 8, heap),
    'fog-bank': bank(),
    ...series('puff', 6, puff),
    ...series('puff-haze', 6, (seed) =>
      puff(seed).swapped('C', 'f').outlined('f').outlined('~').outlined('~'),
    ),
  }
}
