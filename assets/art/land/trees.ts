import { Bitmap, type Frames, series } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { foliage, tree, trunk } from '../plants.ts'

function cactus(seed: number): Bitmap {
  const canvas = new Bitmap(20, 28)
  const limb = (left: number, top: number, width: number, height: number): Bitmap =>
    canvas
      .ball(left + width / 2, top + 2, width / 2, 2.5, 'Llm')
      .cylinder(left, top + 2, width, height - 2, 'Llm')
  limb(1, 8, 4, 8).box(2, 14, 6, 4, 'llm')
  limb(15, 5, 4, 8).box(12, 11, 6, 4, 'llm')
  limb(7, 2, 6, 23).rect(10, 5, 1, 19, 'm')
  for (let y = 5; y < 24; y += 4) canvas.dot(8, y, 'P').dot(11, y + 2, 'L')
  return (seed ? canvas.ball(10, 2.5, 2, 1.5, 'RRr') : canvas).outlined('n').shadowed(7)
}

/** A low crown, with curtains of leaves that hang nearly to the ground. */
function willow(width: number, height: number, seed: number): Bitmap {
  const canvas = trunk(width, height, width > 30 ? 6 : 4)
  const radius = width / 2 - 1
  // Each tier is a fall of fronds: the middle, the spread and the rows of its top and its hem.
  const tiers = [
    [0, 1, 0.24, 0.82],
    [seed ? 0.4 : -0.4, 0.55, 0.16, 0.62],
    [seed ? -0.42 : 0.42, 0.52, 0.19, 0.66],
    [0, 0.6, 0.03, 0.42],
  ]
  tiers.forEach(([middle, spread, from, to], tier) => {
    const fall = canvas.redrawn((x, y) => {
      const across = (x + 0.5 - width / 2 - middle * radius) / (spread * radius)
      const top = height * (from + (to - from) * 0.55 * (1 - Math.sqrt(1 - across * across)))
      const hem =
        height * to -
        [0, 1, 4][x % 3] -
        across * across * 3 -
        (noise(Math.floor(x / 3), tier, seed) % 2)
      if (Math.abs(across) >= 1 || y < top || y > hem) return '.'
      const shade =
        (y - top) / (height * (to - from)) + across * 0.3 + (x % 3) * 0.2 + (tier ? 0 : 0.5)
      return shade < 0.55 ? 'L' : shade < 1.15 ? 'l' : 'm'
    })
    canvas.stamp(fall.outlined(tier ? 'm' : '.'))
  })
  return canvas.outlined('n').shadowed(width / 2 - 2, 4)
}

/** Bent by a wind that always blows from the west. */
function thorn(width: number, height: number, seed: number): Bitmap {
  const canvas = new Bitmap(width, height)
  const girth = width > 30 ? 6 : 4
  for (let rise = 0; rise < height * 0.55; rise++) {
    const lean = Math.round((rise * rise) / height / 1.6)
    canvas.cylinder(
      Math.round(width / 2 - girth / 2 - 2 + lean),
      height - 4 - rise,
      girth + (rise < 2 ? 1 : 0),
      1,
      'qud',
    )
  }
  foliage(canvas, width * 0.38, height * 0.46, width * 0.33, height * 0.2, seed + 4)
  foliage(canvas, width * 0.57, height * 0.28, width * 0.39, height * 0.23, seed)
  for (let berry = 0; berry < width / 5; berry++) {
    const roll = noise(berry, seed, width)
    const [x, y] = [5 + (roll % (width - 10)), 4 + ((roll >>> 8) % (height >> 1))]
    if ('lm'.includes(canvas.at(x, y))) canvas.dot(x, y, 'r')
  }
  return canvas.outlined('n').shadowed(width / 2 - 2, 4)
}

function cherry(width: number, height: number, seed: number): Bitmap {
  const crown = tree(width, height, seed).swapped('Llmn', 'SSRx')
  return crown.fill((x, y) => {
    if (!'SR'.includes(crown.at(x, y)) || noise(x >> 1, y, seed) % 7 > 0) return '.'
    return crown.at(x, y) === 'R' ? 'S' : y < height * 0.4 ? 'w' : 'R'
  })
}

export function drawTrees(): Frames {
  return {
    ...series('cactus', 2, cactus),
    ...series('willow', 2, (seed) => willow(22, 28, seed)),
    ...series('willow-wide', 2, (seed) => willow(36, 42, seed)),
    ...series('thorn', 2, (seed) => thorn(24, 27, seed)),
    ...series('thorn-wide', 2, (seed) => thorn(38, 40, seed)),
    ...series('cherry', 2, (seed) => cherry(22, 26, seed)),
    ...series('cherry-wide', 2, (seed) => cherry(36, 40, seed)),
  }
}
