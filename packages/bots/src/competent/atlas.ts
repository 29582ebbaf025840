import { type Cell, type Direction, landing, neighbour, TERRAIN } from '@tallgrass/areas'
import { type AreaView, distance, HIDDEN, type ThingView } from '@tallgrass/overworld'

/** A cell of one of the areas that the bot has been to. */
export interface Spot extends Cell {
  readonly chart: Chart
}

/** An exit this near to one that has been taken is a part of the same gateway. */
const GATEWAY = 3
const OPEN_GROUND = new Set(Object.keys(TERRAIN).filter((symbol) => !TERRAIN[symbol].blocks))
const LEDGES = new Set(Object.keys(TERRAIN).filter((symbol) => TERRAIN[symbol].ledge))

/** What the bot remembers of one area. */
export class Chart {
  readonly width: number
  readonly height: number
  /** The last site seen on each cell, by the cell's index. */
  readonly sites = new Map<number, ThingView>()
  private readonly terrain: string[]
  private readonly ways: { readonly from: Cell; readonly to: Spot }[] = []

  constructor({ width, height }: AreaView) {
    this.width = width
    this.height = height
    this.terrain = new Array<string>(width * height).fill(HIDDEN)
  }

  indexOf({ x, y }: Cell): number {
    return y * this.width + x
  }

  /** A terrain symbol or `HIDDEN`; undefined past the edge. */
  symbolAt(cell: Cell): string | undefined {
    return cell.x >= 0 && cell.x < this.width ? this.terrain[this.indexOf(cell)] : undefined
  }

  /** Where a step lands, taking a hidden cell for an open one. */
  stepFrom(from: Cell, direction: Direction): Cell | undefined {
    const ahead = neighbour(from, direction)
    const symbol = this.symbolAt(ahead) ?? ''
    if (symbol === HIDDEN || OPEN_GROUND.has(symbol)) return ahead
    return LEDGES.has(symbol) ? landing((cell) => this.symbolAt(cell), from, direction) : undefined
  }

  siteAt(cell: Cell): ThingView | undefined {
    return this.sites.get(this.indexOf(cell))
  }

  /** Replaces what was known of the view's window. */
  copy({ window, terrain, things }: AreaView): void {
    terrain.forEach((row, down) => {
      const first = this.indexOf({ x: window.x, y: window.y + down })
      for (let across = 0; across < row.length; across++) {
        this.terrain[first + across] = row[across]
      }
    })
    for (const [index, site] of this.sites) {
      const covered = terrain[site.y - window.y]?.[site.x - window.x] !== undefined
      if (covered || things.some(({ key }) => key === site.key)) this.sites.delete(index)
    }
    for (const thing of things) if (thing.type) this.sites.set(this.indexOf(thing), thing)
  }

  noteWay(from: Cell, to: Spot): void {
    this.ways.unshift({ from, to })
  }

  /** Where the exit on this cell leads, if the bot has been through it either way. */
  wayFrom(cell: Cell): Spot | undefined {
    return this.ways.find(({ from }) => distance(from, cell) <= GATEWAY)?.to
  }
}

/** The charts of all the areas seen. */
export class Atlas {
  private readonly charts = new Map<number, Chart>()

  chartOf(area: AreaView): Chart {
    const chart = this.charts.get(area.key) ?? new Chart(area)
    this.charts.set(area.key, chart)
    return chart
  }

  /** Every site seen so far that passes a test. */
  sitesWhere(test: (site: ThingView) => boolean): ThingView[] {
    return [...this.charts.values()].flatMap(({ sites }) => [...sites.values()].filter(test))
  }

  /** For when the areas behind cannot be gone back to. */
  clear(): void {
    this.charts.clear()
  }
}
