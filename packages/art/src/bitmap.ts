import { polygon } from './shapes.ts'

/** The character of a transparent pixel. */
export const CLEAR = '.'

/** One palette character, or a function that picks one for each pixel. */
export type Ink = string | ((x: number, y: number) => string)

/** Pictures by frame name. */
export type Frames = Record<string, Bitmap>

/** A picture made of palette characters. Drawing is clipped, and `CLEAR` draws nothing. */
export class Bitmap {
  readonly width: number
  readonly height: number
  private readonly pixels: string[]

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
    this.pixels = new Array<string>(width * height).fill(CLEAR)
  }

  at(x: number, y: number): string {
    return this.holds(x, y) ? this.pixels[y * this.width + x] : CLEAR
  }

  dot(x: number, y: number, ink: Ink): this {
    if (!this.holds(x, y)) return this
    const color = typeof ink === 'string' ? ink : ink(x, y)
    if (color !== CLEAR) this.pixels[y * this.width + x] = color
    return this
  }

  rect(left: number, top: number, width: number, height: number, ink: Ink): this {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.dot(x, y, ink)
    }
    return this
  }

  fill(ink: Ink): this {
    return this.rect(0, 0, this.width, this.height, ink)
  }

  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, ink: Ink): this {
    for (let y = Math.floor(centreY - radiusY); y < centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x < centreX + radiusX; x++) {
        const reach = Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY)
        if (reach <= 1) this.dot(x, y, ink)
      }
    }
    return this
  }

  /** An oval lit from the top left, in a ramp of three characters from light to dark. */
  ball(centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: string): this {
    return this.oval(centreX, centreY, radiusX, radiusY, (x, y) => {
      const across = (x + 0.5 - centreX) / radiusX
      const down = (y + 0.5 - centreY) / radiusY
      if (Math.hypot(across + 0.3, down + 0.45) < 0.55) return ramp[0]
      return Math.hypot(across + 0.2, down + 0.35) < 1 ? ramp[1] : ramp[2]
    })
  }

  /** A rectangle lit from the top left, in a ramp of three characters from light to dark. */
  box(left: number, top: number, width: number, height: number, ramp: string): this {
    return this.rect(left, top, width, height, ramp[2])
      .rect(left, top, width - 1, height - 1, ramp[0])
      .rect(left + 1, top + 1, width - 2, height - 2, ramp[1])
  }

  /** An upright cylinder lit from the left, in a ramp of three characters from light to dark. */
  cylinder(left: number, top: number, width: number, height: number, ramp: string): this {
    return this.rect(left, top, width, height, (x) => {
      const across = (x + 0.5 - left) / width
      if (across > 0.68) return ramp[2]
      return across < 0.38 && (width < 7 || x > left) ? ramp[0] : ramp[1]
    })
  }

  /** The corners are given flat: x, y, x, y... */
  polygon(corners: readonly number[], ink: Ink): this {
    const holds = polygon(...corners)
    return this.fill((x, y) => {
      if (!holds(x + 0.5, y + 0.5)) return CLEAR
      return typeof ink === 'string' ? ink : ink(x, y)
    })
  }

  line(fromX: number, fromY: number, toX: number, toY: number, ink: Ink): this {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1)
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps
      const y = fromY + ((toY - fromY) * step) / steps
      this.dot(Math.round(x), Math.round(y), ink)
    }
    return this
  }

  stamp(picture: Bitmap, left = 0, top = 0): this {
    const ink: Ink = (x, y) => picture.at(x - left, y - top)
    return this.rect(left, top, picture.width, picture.height, ink)
  }

  /** A copy with a line around its shape. */
  outlined(ink: Ink = 'k'): Bitmap {
    const touches = (x: number, y: number): boolean =>
      [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].some(
        (color) => color !== CLEAR,
      )
    const color = (x: number, y: number): string => (typeof ink === 'string' ? ink : ink(x, y))
    return this.redrawn((x, y) => (touches(x, y) ? color(x, y) : CLEAR)).stamp(this)
  }

  /** A copy that stands on an oval shadow, which touches the bottom edge. */
  shadowed(radiusX: number, radiusY = 3): Bitmap {
    return new Bitmap(this.width, this.height)
      .oval(this.width / 2, this.height - radiusY, radiusX, radiusY, '-')
      .stamp(this)
  }

  mirrored(): Bitmap {
    return this.redrawn((x, y) => this.at(this.width - 1 - x, y))
  }

  /** A copy in which each character of `from` becomes the one at the same place in `to`. */
  swapped(from: string, to: string): Bitmap {
    return this.redrawn((x, y) => to[from.indexOf(this.at(x, y))] ?? this.at(x, y))
  }

  redrawn(ink: Ink): Bitmap {
    return new Bitmap(this.width, this.height).fill(ink)
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }
}

/** Reads pictures written side by side, with spaces between them. */
export function strip(text: string): Bitmap[] {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/))
  return rows[0].map((first, index) => {
    const ragged = rows.findIndex((row) => row[index]?.length !== first.length)
    if (ragged >= 0) throw new Error(`Row ${ragged + 1} of this picture is ragged:${text}`)
    return new Bitmap(first.length, rows.length).fill((x, y) => rows[y][index][x])
  })
}

export function picture(text: string): Bitmap {
  return strip(text)[0]
}

/** Frames named `name/0`, `name/1` and so on. */
export function series(name: string, count: number, draw: (index: number) => Bitmap): Frames {
  const entries = Array.from({ length: count }, (_, index) => [`${name}/${index}`, draw(index)])
  return Object.fromEntries(entries)
}
