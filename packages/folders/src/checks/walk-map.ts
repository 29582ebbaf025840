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
  /** Some step was a jump or a slide. */
  private isOneWay = false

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

  /** A cell that the trainer can come to, and from which no walk leads to any of `exits`. */
  deadEnd(exits: readonly Cell[]): Cell | undefined {
    if (!this.isOneWay) return undefined
    const { width } = this.area
    const free = new Set(exits.map((cell) => this.indexOf(cell)))
    const sources = new Map<number, number[]>()
    const cells = [...this.stood.keys()].filter((index) => this.stood[index])
    for (const index of cells) {
      const link = (to: Cell): void => {
        sources.set(this.indexOf(to), [...(sources.get(this.indexOf(to)) ?? []), index])
      }
      const meet = (cell: Cell): void => {
        if (free.has(this.indexOf(cell))) link(cell)
      }
      const from = { x: index % width, y: Math.floor(index / width) }
      for (const way of WAYS) this.stopsFrom(from, way, meet).forEach(link)
    }
    for (const index of free) for (const source of sources.get(index) ?? []) free.add(source)
    const trap = cells.find((index) => !free.has(index))
    return trap === undefined ? undefined : { x: trap % width, y: Math.floor(trap / width) }
  }

  arriveAt(start: Cell): void {
    const cells = [start]
    const meet = (cell: Cell): void => void this.met.add(this.indexOf(cell))
    this.stood[this.indexOf(start)] = 1
    for (const from of cells) {
      for (const way of WAYS) {
        for (const cell of this.stopsFrom(from, way, meet)) {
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

  private stopsFrom(start: Cell, way: Direction, meet: (cell: Cell) => void): Cell[] {
    const ahead = neighbour(start, way)
    if (this.kindAt(ahead)?.id === 'counter') meet(neighbour(ahead, way))
    const stops: Cell[] = []
    for (let from = start; ; ) {
      const next = walkOrJumpLedge(this.kindAt, from, way)
      const obstacle = next && this.obstacles.get(this.indexOf(next))
      if (next) meet(next)
      if (next && this.indexOf(next) !== this.indexOf(ahead)) this.isOneWay = true
      if (obstacle === 'way out') return stops
      if (!next || obstacle) stops.push(from)
      if (!next || obstacle === 'fixed') return stops
      if (obstacle || !this.kindAt(next)?.slides) stops.push(next)
      if (!this.kindAt(next)?.slides) return stops
      from = next
    }
  }
}
