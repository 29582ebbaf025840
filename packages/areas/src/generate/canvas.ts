import type { Cell, Rect } from '../area/area.ts'
import type { Chance } from './chance.ts'

/** How many cells along each edge keep the symbol that the canvas began with. */
export const BORDER = 2

/** The distance, in cells, from one bump of a ragged outline to the next. */
const GRAIN = 4

/** A terrain symbol, and the only ones that it may cover. */
export interface Paint {
  readonly symbol: string
  readonly over?: string
}

/** Rows of terrain symbols, with brushes that leave natural outlines. */
export class Canvas {
  readonly width: number
  readonly height: number
  private readonly cells: string[]
  private readonly bumps: number[]

  constructor(width: number, height: number, symbol: string, chance: Chance) {
    this.width = width
    this.height = height
    this.cells = new Array<string>(width * height).fill(symbol)
    const length = Math.ceil(width / GRAIN + 1) * Math.ceil(height / GRAIN + 1)
    this.bumps = Array.from({ length }, () => chance.between(-100, 100) / 100)
  }

  /** The symbol of a cell, or undefined past the edge. */
  at(x: number, y: number): string | undefined {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height
    return inside ? this.cells[y * this.width + x] : undefined
  }

  /** Sets a cell, even in the border. */
  set(x: number, y: number, symbol: string): void {
    if (this.at(x, y) !== undefined) this.cells[y * this.width + x] = symbol
  }

  dab(x: number, y: number, { symbol, over }: Paint): void {
    if (x < BORDER || y < BORDER || x >= this.width - BORDER || y >= this.height - BORDER) return
    const index = y * this.width + x
    if (over === undefined || over.includes(this.cells[index])) this.cells[index] = symbol
  }

  box({ x, y, width, height }: Rect, paint: Paint): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.dab(column, row, paint)
    }
  }

  /** An ellipse with a ragged outline. */
  blob(centre: Cell, radiusX: number, radiusY: number, paint: Paint): void {
    const sway = Math.min(0.4, 1.7 / Math.min(radiusX, radiusY))
    const right = Math.min(this.width - 1, centre.x + radiusX * (1 + sway))
    const bottom = Math.min(this.height - 1, centre.y + radiusY * (1 + sway))
    const left = Math.max(0, Math.ceil(centre.x - radiusX * (1 + sway)))
    for (let y = Math.max(0, Math.ceil(centre.y - radiusY * (1 + sway))); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const across = (x - centre.x) / radiusX
        const down = (y - centre.y) / radiusY
        const reach = 1 + sway * this.bumpAt(x, y)
        if (across * across + down * down <= reach * reach) this.dab(x, y, paint)
      }
    }
  }

  /** Whether every cell of a rectangle holds one of these symbols. */
  holdsOnly({ x, y, width, height }: Rect, symbols: string): boolean {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (!symbols.includes(this.at(column, row) ?? '?')) return false
      }
    }
    return true
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.cells.slice(y * this.width, (y + 1) * this.width).join(''),
    )
  }

  /** Smooth noise from -1 to 1. */
  private bumpAt(x: number, y: number): number {
    const columns = Math.ceil(this.width / GRAIN + 1)
    const corner = Math.floor(y / GRAIN) * columns + Math.floor(x / GRAIN)
    const east = (x % GRAIN) / GRAIN
    const south = (y % GRAIN) / GRAIN
    const along = (index: number): number =>
      this.bumps[index] * (1 - east) + this.bumps[index + 1] * east
    return along(corner) * (1 - south) + along(corner + columns) * south
  }
}
