import { Bitmap, CLEAR, type Frames, series } from '../../packages/art/src/bitmap.ts'
import { noise } from '../../packages/art/src/noise.ts'

/** Every strip of the title's landscape repeats sideways at its own width. */
const RANGE_WIDTH = 400
const HILL_WIDTH = 320
const VERGE_WIDTH = 96

const PEAKS = [
  { x: 70, top: 2 },
  { x: 250, top: 12 },
  { x: 140, top: 24 },
  { x: 335, top: 28 },
  { x: 10, top: 34 },
  { x: 200, top: 38 },
]

function jag(along: number, period: number): number {
  return Math.abs((along % period) - period / 2) - period / 4
}

function mountains(): Bitmap {
  const canvas = new Bitmap(RANGE_WIDTH, 80)
  for (const peak of PEAKS) {
    canvas.fill((x, y) => {
      const across = ((x - peak.x + RANGE_WIDTH * 1.5) % RANGE_WIDTH) - RANGE_WIDTH / 2
      const down = y - peak.top
      if (down < Math.abs(across) * 0.72 + jag(x, 20) * 0.3 + 1) return CLEAR
      const lit = across < down * 0.2 + jag(down + 4, 14)
      if (y < 24 + jag(x, 12) * 1.5 + jag(x, 34) * 0.5) return lit ? 'w' : 'C'
      if (y + ((x + y) % 2) * 5 > 66) return 'f'
      return lit ? 'f' : 'B'
    })
  }
  return canvas
}

function hills(phase: number, ramp: string): Bitmap {
  return new Bitmap(HILL_WIDTH, 56).fill((x, y) => {
    const turn = (x / HILL_WIDTH) * Math.PI * 2
    const down =
      y - Math.round(12 + Math.sin(turn + phase) * 7 + Math.sin(turn * 2 + phase * 3) * 4)
    if (down < 0) return CLEAR
    if (down < 2 + ((x + y) % 2) * 3) return ramp[0]
    return noise(x >> 1, y, 6) % 61 === 0 ? ramp[2] : ramp[1]
  })
}

/** A line of far-off treetops. */
function woods(): Bitmap {
  const canvas = new Bitmap(HILL_WIDTH, 30).rect(0, 16, HILL_WIDTH, 14, 'm')
  for (const y of [8, 14, 21]) {
    for (let step = -1; step <= 32; step++) {
      const roll = noise(step & 31, y)
      canvas.ball(step * 10 + (roll % 5), y + ((roll >> 4) & 3), 7, 6, y === 8 ? 'Ggl' : 'glm')
    }
  }
  return canvas
}

/** Tall grass seen from close by, from the dark blades at the back to the light ones in front. */
function verge(frame: number): Bitmap {
  const height = 46
  const canvas = new Bitmap(VERGE_WIDTH, height).rect(0, height - 16, VERGE_WIDTH, 16, 'n')
  const wind = [0, 1.5, 2.5, 1.5][frame]
  ;['mmn', 'llm', 'Llm'].forEach((ramp, rank) => {
    for (let root = rank * 2; root < VERGE_WIDTH; root += 6) {
      const roll = noise(root, rank)
      const length = 34 - rank * 9 + (roll % 12)
      const bend = ((roll >>> 8) % 15) - 7 + wind
      for (let rise = 0; rise < length; rise++) {
        const left = Math.round(root + bend * (rise / length) ** 2) + VERGE_WIDTH
        const width = Math.min(4, Math.ceil((length - rise) / 4))
        for (let across = 0; across < width; across++) {
          const shade = across === 3 ? 2 : across > 1 || rise < length / 3 ? 1 : 0
          canvas.dot((left + across) % VERGE_WIDTH, height - 1 - rise, ramp[shade])
        }
      }
    }
  })
  return canvas
}

export function drawVista(): Frames {
  return {
    mountains: mountains(),
    woods: woods(),
    hills: hills(1, 'HGg'),
    ...series('verge', 4, verge),
  }
}
