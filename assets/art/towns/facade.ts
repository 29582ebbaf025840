import { Bitmap } from '../../../packages/art/src/bitmap.ts'
import { noise } from '../../../packages/art/src/noise.ts'
import { darker, type Material } from './materials.ts'

/** Left, top, width and height. */
export type Place = readonly [number, number, number, number]

/** A building as it is put together, from the back to the front. Each part shades what it overhangs. */
export class Facade {
  readonly canvas: Bitmap
  readonly middle: number
  /** The row under the walls, which is left for the outline. */
  readonly ground: number

  constructor(columns: number, height: number) {
    this.canvas = new Bitmap(columns * 16, height)
    this.middle = columns * 8
    this.ground = height - 1
  }

  /** A wall from `top` down to the ground or to `bottom`, on a footing if given a ramp for one. */
  wall(
    left: number,
    top: number,
    width: number,
    material: Material,
    footing?: string,
    bottom = this.ground,
  ): this {
    const face = new Bitmap(width, bottom - top).fill((x, y) =>
      x >= width - 2 ? darker(material(x, y)) : material(x, y),
    )
    if (footing) face.box(0, face.height - 4, width, 4, footing)
    return this.part(face, left, top, 0)
  }

  /** A round wall, which may narrow towards its top. */
  drum([left, top, width, height]: Place, material: Material, taper = 0): this {
    const face = new Bitmap(width, height).fill((x, y) => {
      const across = (x + 0.5 - width / 2) / (width / 2 - taper * (1 - y / height))
      const sag = Math.round(across * across * 3)
      if (Math.abs(across) > 1 || y + sag >= height + 1) return '.'
      return across > 0.55 ? darker(material(x, y + sag)) : material(x, y + sag)
    })
    return this.part(face, left, top, 0)
  }

  /** A roof whose ridge runs from side to side. `hip` is how far its ends slope in. */
  roof([left, top, width, height]: Place, material: Material, edge: string, hip = 0): this {
    const slope = new Bitmap(width, height).fill((x, y) => {
      const inset = Math.round(hip * (1 - y / (height - 2)))
      const fromSide = Math.min(x, width - 1 - x)
      const corner = Math.round(inset * 0.45)
      if (fromSide < corner) return '.'
      if (y >= height - 2) return edge[y === height - 2 ? 0 : 2]
      if (y < 3 && fromSide >= inset) return edge[y]
      if (fromSide === inset || (hip === 0 && fromSide === 1)) return edge[x < width / 2 ? 0 : 1]
      return fromSide < inset && x > width / 2 ? darker(material(x, y)) : material(x, y)
    })
    return this.part(slope, left, top)
  }

  /** A roof whose gable faces south. It runs back by `depth`, and `curve` bends its pitch. */
  gable(
    [left, top, width, rise]: Place,
    depth: number,
    material: Material,
    edge: string,
    end: Material,
    curve = 1,
  ): this {
    const dropAt = (x: number): number =>
      Math.round(rise * (Math.abs(x + 0.5 - width / 2) / (width / 2)) ** curve)
    const height = rise + depth + 3
    this.canvas.rect(left + 3, top, width - 6, height, (x, y) =>
      y - top > dropAt(x - left) + depth ? end(x, y) : '.',
    )
    const slopes = new Bitmap(width, height).fill((x, y) => {
      const along = y - dropAt(x)
      const isEast = x >= width / 2
      if (along < 0 || along > depth + 2) return '.'
      if (along >= depth) return edge[Math.min(along - depth + (isEast ? 1 : 0), 2)]
      if (Math.abs(x + 0.5 - width / 2) < 1) return edge[isEast ? 1 : 0]
      const color = material(along, Math.floor(Math.abs(x + 0.5 - width / 2)))
      return isEast ? darker(color) : color
    })
    return this.part(slopes, left, top)
  }

  /** A round roof. `swell` is 0.5 for a dome, 1 for a cone and more for a spire. */
  dome([left, top, width, height]: Place, material: Material, swell = 0.5): this {
    const lip = Math.min(3, width >> 3)
    const shell = new Bitmap(width, height).fill((x, y) => {
      const offset = (x + 0.5 - width / 2) / (width / 2)
      const down = Math.min((y + 0.7) / (height - lip), 1)
      const across = offset / (swell === 0.5 ? Math.sqrt(down * (2 - down)) : down ** swell)
      const sag = Math.round(across * across * lip * down)
      if (Math.abs(across) > 1 || y + sag >= height) return '.'
      const color = material(x, y + sag)
      return across + down * 0.3 > 0.62 || y + sag === height - 1 ? darker(color) : color
    })
    return this.part(shell, left, top)
  }

  /** A flat roof inside a parapet. */
  terrace([left, top, width, height]: Place, ramp: string): this {
    const deck = new Bitmap(width, height).box(
      0,
      0,
      width,
      height,
      `${ramp[0]}${ramp[0]}${ramp[1]}`,
    )
    deck
      .rect(2, 2, width - 4, height - 5, ramp[2])
      .rect(4, 5, width - 6, height - 8, (x, y) =>
        noise(x >> 2, y, 7) % 11 === 0 ? ramp[2] : ramp[1],
      )
    return this.part(deck, left, top, 1)
  }

  /** Eaves that turn up at their corners. */
  eaves([left, top, width, height]: Place, material: Material, edge: string): this {
    const slope = new Bitmap(width, height).fill((x, y) => {
      const fromSide = Math.min(x, width - 1 - x)
      const hem = height - 1 - Math.round(Math.max(0, 9 - fromSide) ** 2 / 20)
      const inset = Math.min(width / 4, height) * (1 - Math.min(y / (height - 5), 1) ** 1.8)
      if (y > hem || (y < height - 5 && fromSide < inset)) return '.'
      if (y > hem - 2) return edge[y === hem ? 2 : 0]
      if (y < 2) return edge[y]
      return x > width / 2 && fromSide < inset + 4 ? darker(material(x, y)) : material(x, y)
    })
    return this.part(slope, left, top)
  }

  /** Adds a picture with a line around it, and a shadow of `overhang` rows beneath. */
  part(picture: Bitmap, left: number, top: number, overhang = 2): this {
    const { canvas } = this
    const lined = new Bitmap(picture.width + 2, picture.height + 2).stamp(picture, 1, 1).outlined()
    canvas.rect(left, top, picture.width, lined.height + overhang, (x, y) =>
      overhang > 0 && lined.at(x - left + 1, y - top + 1 - overhang) !== '.'
        ? darker(canvas.at(x, y))
        : '.',
    )
    canvas.stamp(lined, left - 1, top - 1)
    return this
  }

  /** Sets a picture flush into the wall, at each of these columns. */
  set(picture: Bitmap, top: number, ...lefts: number[]): this {
    for (const left of lefts) this.canvas.stamp(picture, left, top)
    return this
  }

  /** Sets a picture at each of these columns, and as far from the other side. */
  pair(picture: Bitmap, top: number, ...lefts: number[]): this {
    return this.set(
      picture,
      top,
      ...lefts,
      ...lefts.map((left) => this.canvas.width - left - picture.width),
    )
  }

  centre(picture: Bitmap, top: number): this {
    return this.set(picture, top, this.middle - (picture.width >> 1))
  }

  door(picture: Bitmap): this {
    return this.centre(picture, this.ground + 1 - picture.height)
  }

  /** The whole, with its shadow on the ground to the east. */
  finish(): Bitmap {
    const { canvas, ground } = this
    return canvas
      .redrawn((x, y) => (y > ground - 16 && canvas.at(x - 3, y - 1) !== '.' ? '-' : '.'))
      .stamp(canvas)
  }
}
