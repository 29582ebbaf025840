import { Bitmap, picture } from '../../../packages/art/src/bitmap.ts'

export const DAYLIT = 'Aaz'
export const LAMPLIT = 'wYy'

function panes([light, base, shade]: string): (x: number, y: number) => string {
  return (x, y) => (y < 2 ? shade : [5, 6].includes((x + y) % 9) ? light : base)
}

/** A window of four panes on a sill. */
export function sash(frame = 'w', glass = DAYLIT, width = 11, height = 11): Bitmap {
  const canvas = new Bitmap(width, height + 1)
    .rect(0, 0, width, height, 'k')
    .rect(1, 1, width - 2, height - 2, panes(glass))
  return canvas
    .rect(width >> 1, 1, 1, height - 2, frame)
    .rect(1, height >> 1, width - 2, 1, frame)
    .rect(0, height - 1, width, 1, frame)
    .rect(0, height, width, 1, 'd')
}

export function shuttered([light, dark]: string, glass = DAYLIT): Bitmap {
  const louvre = (_: number, y: number): string => (y % 2 ? dark : light)
  return new Bitmap(15, 11).rect(0, 0, 15, 10, louvre).stamp(sash('w', glass, 9, 10), 3, 0)
}

export function flowerBox(width = 11): Bitmap {
  const blooms = (x: number, y: number): string => ['.R.w.Y', 'lrlYlR', 'mlmmlm'][y][x % 6]
  return new Bitmap(width, 6).rect(0, 0, width, 3, blooms).box(0, 3, width, 3, 'Oou')
}

/** An opening with a round head, inside a frame of stone or wood. */
export function arched(width: number, height: number, frame: string, inside: string): Bitmap {
  const radius = width / 2
  const canvas = new Bitmap(width, height)
  const inks = [() => 'k', () => frame, () => 'k', inside.length > 1 ? panes(inside) : () => inside]
  for (const [inset, ink] of (width > 9 ? inks : inks.slice(2)).entries()) {
    canvas
      .oval(radius, radius, radius - inset, radius - inset, ink)
      .rect(inset, Math.floor(radius), width - inset * 2, height, ink)
  }
  return canvas.rect(0, height - 1, width, 1, frame)
}

export function roundWindow(side: number, frame: string, glass = DAYLIT): Bitmap {
  const radius = side / 2
  const canvas = new Bitmap(side, side)
    .oval(radius, radius, radius, radius, 'k')
    .oval(radius, radius, radius - 1, radius - 1, frame)
  return canvas.ball(radius, radius, radius - 2, radius - 2, glass)
}

export function panelDoor(ramp: string, frame = 'w'): Bitmap {
  const canvas = new Bitmap(14, 17)
    .rect(0, 0, 14, 17, 'k')
    .rect(1, 1, 12, 15, frame)
    .box(2, 2, 10, 14, ramp)
    .rect(2, 2, 10, 1, 'k')
  return canvas
    .rect(4, 4, 6, 4, ramp[2])
    .rect(5, 5, 4, 2, 'A')
    .rect(4, 11, 6, 3, ramp[2])
    .rect(5, 12, 5, 2, ramp[1])
    .dot(9, 9, 'Y')
    .rect(0, 15, 14, 1, 'C')
    .rect(0, 16, 14, 1, 'e')
}

export function plankDoor(ramp = 'Oou', frame = 'f', width = 16, height = 18): Bitmap {
  const hollow = arched(width, height, frame, '*')
  const leaf = hollow.redrawn((x, y) =>
    hollow.at(x, y) === '*' ? ramp[y === 8 || y === height - 4 ? 2 : x % 3] : hollow.at(x, y),
  )
  return leaf.rect(width - 6, height - 8, 2, 2, 'Y')
}

export const SLIDING_DOOR = picture(`
  kkkkkkkkkkkkkkkkkk
  kCCCCCCCCCCCCCCCfk
  kCkkkkkkkkkkkkkkfk
  kCzzzzzzddzzzzzzfk
  kCzzzzzzddzzzzzzfk
  kCaaAaaaddaaAaaafk
  kCaAAaaaddaAAaaafk
  kCAAaaaaddAAaaaafk
  kCAaaaawddwaaaaAfk
  kCaaaaAwddwaaaAafk
  kCaaaAawddwaaAaafk
  kCaaAaaaddaaAaaafk
  kCaaaaaaddaaaaaafk
  kCzzzzzzddzzzzzzfk
  kCddddddddddddddfk
  wwwwwwwwwwwwwwwwwC
  eeeeeeeeeeeeeeeeee`)

export function chimney(height: number, ramp = 'fed', width = 7): Bitmap {
  const stack = new Bitmap(width + 2, height).box(1, 2, width, height - 2, ramp)
  for (let y = 6; y < height - 1; y += 3) stack.rect(y % 2 ? 2 : 4, y, 3, 1, ramp[2])
  return stack.box(0, 0, width + 2, 4, 'Cfe').rect(2, 1, width - 2, 1, 'k')
}

export function awning(width: number, [light, dark]: string, height = 7): Bitmap {
  return new Bitmap(width, height).fill((x, y) => {
    if (y === height - 1 && (x % 4) % 3 === 0) return '.'
    return [`${light}${dark}`, 'wC'][(x >> 2) % 2][y > height - 4 ? 1 : 0]
  })
}

export function railing(width: number, [light, base, dark]: string): Bitmap {
  return new Bitmap(width, 8).fill((x, y) =>
    y === 0 ? light : y === 1 || y === 7 ? dark : y === 6 ? base : [light, base, 'k'][x % 3],
  )
}

export function column(height: number, ramp = 'wCf', width = 6): Bitmap {
  const shaft = new Bitmap(width + 2, height)
    .cylinder(1, 0, width, height, ramp)
    .rect(width, 0, 1, height, 'e')
  return shaft.box(0, 0, width + 2, 3, ramp).box(0, height - 3, width + 2, 3, ramp)
}

export function icicles(width: number): Bitmap {
  return new Bitmap(width, 5).fill((x, y) =>
    y < [0, 3, 1, 0, 0, 5, 2, 0, 1, 0, 0][x % 11] ? (y ? 'A' : 'w') : '.',
  )
}

export function shrub(): Bitmap {
  return new Bitmap(12, 11)
    .ball(6, 6.5, 5, 3.6, 'lmn')
    .ball(4, 5, 3, 3, 'Llm')
    .ball(7.5, 4, 3, 3, 'Llm')
    .outlined('n')
}

/** The sawn ends of logs, one above another. */
export function logEnds(count: number): Bitmap {
  const ends = new Bitmap(5, count * 5)
  for (let log = 0; log < count; log++)
    ends
      .oval(2.5, log * 5 + 2.5, 2.7, 2.7, 'u')
      .rect(1, log * 5 + 1, 3, 3, 'P')
      .dot(2, log * 5 + 2, 'O')
  return ends
}
