import {
  type Area,
  type Cell,
  DIRECTIONS,
  type Direction,
  neighbour,
  type TerrainKind,
  walkOrJumpLedge,
} from '@tallgrass/areas'

const WAYS = Object.keys(DIRECTIONS) as Direction[]

/** What a walk must know of the sites on a cell. One that may go away both stops a slide and lets it by. */
export type Obstacle = 'fixed' | 'passing' | 'way out'

/** Walks one map as generously as play could, and so finds what can never be reached. */
export class MapWalk {
  private readonly area: Area
  private readonly kindAt: (cell: Cell) => TerrainKind | undefined
  private readonly obstacles: ReadonlyMap<number, Obstacle>
  private readonly stood: Uint8Array
  private readonly met = new Set<number>()

  constructor(
    area: Area,
    kindAt: (cell: Cell) => TerrainKind | undefined,
    obstacles: ReadonlyMap<number, Obstacle>,
  ) {
    this.area = area
    this.kindAt = kindAt
    this.obstacles = obstacles
    this.stood = new Uint8Array(area.width * area.height)
  }

  /** Whether the trainer can stand on a cell, or meet what is on it. */
  reaches(cell: Cell): boolean {
    return this.stood[this.indexOf(cell)] === 1 || this.met.has(this.indexOf(cell))
  }

  arriveAt(start: Cell): void {
    const cells = [start]
    this.stood[this.indexOf(start)] = 1
    for (const from of cells) {
      for (const way of WAYS) {
        for (const cell of this.stopsFrom(from, way)) {
          if (this.stood[this.indexOf(cell)]) continue
          this.stood[this.indexOf(cell)] = 1
          cells.push(cell)
        }
      }
    }
  }

  private indexOf({ x, y }: Cell): number {
    return y * this.area.width + x
  }

  private stopsFrom(start: Cell, way: Direction): Cell[] {
    const ahead = neighbour(start, way)
    if (this.kindAt(ahead)?.id === 'counter') this.met.add(this.indexOf(neighbour(ahead, way)))
    const stops: Cell[] = []
    for (let from = start; ; ) {
      const next = walkOrJumpLedge(this.kindAt, from, way)
      const obstacle = next && this.obstacles.get(this.indexOf(next))
      if (next) this.met.add(this.indexOf(next))
      if (obstacle === 'way out') return stops
      if (!next || obstacle) stops.push(from)
      if (!next || obstacle === 'fixed') return stops
      if (obstacle || !this.kindAt(next)?.slides) stops.push(next)
      if (!this.kindAt(next)?.slides) return stops
      from = next
    }
  }
}
