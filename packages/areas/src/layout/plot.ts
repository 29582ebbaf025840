import type { Cell, Decor } from '../area/area.ts'
import { type DIRECTIONS, type Direction, neighbour, TERRAIN } from '../terrain/terrain.ts'

const WAYS = ['south', 'north', 'east', 'west'] as const satisfies (keyof typeof DIRECTIONS)[]

/** The columns and rows that a piece of scenery stands on. */
export type Footprint = readonly [number, number]

/** A map's terrain, while scenery and sites are put on it. */
export class Plot {
  readonly decor: Decor[] = []
  private readonly cells: string[][]

  constructor(terrain: readonly string[]) {
    this.cells = terrain.map((row) => [...row])
  }

  get terrain(): string[] {
    return this.cells.map((row) => row.join(''))
  }

  holds({ x, y }: Cell): boolean {
    return this.cells[y]?.[x] !== undefined
  }

  isOpen(cell: Cell): boolean {
    return this.holds(cell) && !TERRAIN[this.cells[cell.y][cell.x]]?.blocks
  }

  /** South comes first, since that is the front of everything. */
  openBeside(cell: Cell): Cell[] {
    return WAYS.map((way: Direction) => neighbour(cell, way)).filter((one) => this.isOpen(one))
  }

  allOpen(): Cell[] {
    const all = this.cells.flatMap((row, y) => row.map((_, x) => ({ x, y })))
    return all.filter((cell) => this.isOpen(cell))
  }

  /** Stands scenery on the middle of its bottom row. Returns whether it fits on the map. */
  build(sprite: string, [width, height]: Footprint, foot: Cell): boolean {
    const [x, y] = [foot.x - Math.floor(width / 2), foot.y - height + 1]
    if (!this.holds({ x, y }) || !this.holds({ x: x + width - 1, y: foot.y })) return false
    this.decor.push({ sprite, x, y, width, height })
    for (const row of this.cells.slice(y, y + height)) {
      // A boat stays on its water, and a picture on its wall.
      for (let at = x; at < x + width; at++) if (!TERRAIN[row[at]]?.blocks) row[at] = 'X'
    }
    return true
  }

  paint({ x, y }: Cell, symbol: string): void {
    this.cells[y][x] = symbol
  }

  /** A site must be reached, even on a wall or in a doorway. One on water waits for a swimmer. */
  clear(cell: Cell): void {
    const { needs, blocks } = TERRAIN[this.cells[cell.y][cell.x]] ?? {}
    if (!blocks || needs) return
    const [front] = this.openBeside(cell)
    const symbol = front && this.cells[front.y][front.x]
    this.cells[cell.y][cell.x] = symbol && ':_;&,'.includes(symbol) ? symbol : '.'
  }
}
