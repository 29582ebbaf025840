import {
  type Area,
  type Cell,
  type Direction,
  neighbour,
  TERRAIN,
  terrainOf,
  walkOrJumpLedge,
} from '@tallgrass/areas'
import {
  type Entity,
  has,
  type JsonObject,
  keyOf,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import {
  areaOf,
  Encounter,
  FieldAbilities,
  FromMap,
  isSolid,
  positionOf,
  propertiesOf,
  type TerrainType,
  terrainKindAt,
  terrainsOf,
} from '@tallgrass/overworld'
import { drawnThings } from './drawn-things.ts'
import { objectAt, type Placed } from './objects.ts'

/** A site as it was last seen. */
export interface Thing extends Cell {
  /** That of its `MapObject`, if a map placed it. */
  readonly id: string
  readonly key: number
  readonly type: string
  readonly solid: boolean
  readonly properties: JsonObject
}

export interface Spot extends Cell {
  readonly chart: Chart
}

/** What a step comes to, as far as the terrain and the sites in the way decide it. */
export interface Move {
  readonly to: Cell
  /** The site that it walks onto or into. */
  readonly thing?: Thing
  /** There may be no way back. */
  readonly isOneWay: boolean
}

export function isSameSpot(a: Spot, b: Spot): boolean {
  return a.chart === b.chart && a.x === b.x && a.y === b.y
}

/** One area as it was last seen, fog or no fog. */
export class Chart {
  readonly area: Area
  things: Thing[] = []
  private terrain: (TerrainType | undefined)[] = []
  private readonly byCell = new Map<number, Thing>()
  private readonly known = new Map<number, Thing>()

  /** Of the trainer's area as it stands, or of another as it is drawn. */
  constructor(world: World, other?: Area) {
    this.area = other ?? areaOf(world)
    if (other) this.readDrawing(world)
    else {
      this.readTerrain(world)
      this.readThings(world)
    }
  }

  indexOf({ x, y }: Cell): number {
    return y * this.area.width + x
  }

  readTerrain(world: World): void {
    const { width, height } = this.area
    this.terrain = Array.from({ length: width * height }, (_, index) =>
      terrainKindAt(world, { x: index % width, y: Math.floor(index / width) }),
    )
    this.useAbilities(world)
  }

  /** Opens the terrain that the trainer's field abilities let them onto by now. */
  useAbilities(world: World): void {
    for (const kind of new Set(this.terrain)) {
      if (!kind?.needs || kind.blocks !== FieldAbilities.of(world)(world, kind.needs)) continue
      const changed = { ...kind, blocks: !kind.blocks }
      this.terrain = this.terrain.map((other) => (other === kind ? changed : other))
    }
  }

  readThings(world: World): void {
    const sites = [...(world.grid?.occupants ?? [])].filter((one) => has(world, one, Encounter))
    this.note(sites.map((site) => this.thingOf(world, site)))
  }

  private readDrawing(world: World): void {
    const { area } = this
    const kinds = terrainsOf(setupOf(world))
    this.terrain = Array.from({ length: area.width * area.height }, (_, index) => {
      const symbol =
        terrainOf(area, { x: index % area.width, y: Math.floor(index / area.width) }) ?? '.'
      return kinds.get(area.terrains?.[symbol] ?? TERRAIN[symbol]?.id)
    })
    this.useAbilities(world)
    this.note(drawnThings(world, area))
  }

  private note(things: Thing[]): void {
    this.things = things
    this.byCell.clear()
    for (const thing of this.things) {
      if (!this.byCell.get(this.indexOf(thing))?.solid) this.byCell.set(this.indexOf(thing), thing)
    }
  }

  /** The cells whose terrain is not as in another chart of the area, each with its own. */
  differencesFrom(other: Chart): string[] {
    return this.terrain.flatMap((kind, index) =>
      kind?.id === other.terrain[index]?.id ? [] : `${index} ${kind?.id}`,
    )
  }

  /** The cells whose terrain is the author's own, and can be walked on. */
  ownTerrainCells(): Cell[] {
    const { width, terrains = {} } = this.area
    const own = Object.values(terrains)
    return this.terrain.flatMap((kind, index) =>
      kind && !kind.blocks && own.includes(kind.id)
        ? { x: index % width, y: Math.floor(index / width) }
        : [],
    )
  }

  /** A site that has stood here at any time. */
  thingWith(key: number): Thing | undefined {
    return this.known.get(key)
  }

  readonly terrainAt = (cell: Cell): TerrainType | undefined =>
    cell.x >= 0 && cell.x < this.area.width ? this.terrain[this.indexOf(cell)] : undefined

  move(from: Cell, direction: Direction): Move | undefined {
    const ahead = neighbour(from, direction)
    if (this.terrainAt(ahead)?.id === 'counter') {
      const thing = this.byCell.get(this.indexOf(neighbour(ahead, direction)))
      if (thing?.solid) return { to: from, thing, isOneWay: false }
    }
    let move: Move | undefined
    // Belts may run in a ring.
    for (let [at, way, left] = [from, direction, this.terrain.length]; left > 0; left--) {
      const to = walkOrJumpLedge(this.terrainAt, at, way)
      if (!to) return move
      const thing = this.byCell.get(this.indexOf(to))
      if (thing?.solid) return move ?? { to: from, thing, isOneWay: false }
      const { slides, oneWay, pushes } = this.terrainAt(to) as TerrainType
      const jumps = Math.abs(to.x - at.x + to.y - at.y) > 1
      move = { to, thing, isOneWay: jumps || !!oneWay || !!pushes || !!move?.isOneWay }
      if (thing || !(slides || pushes)) return move
      at = to
      way = pushes ?? way
    }
    return move
  }

  private thingOf(world: World, site: Entity): Thing {
    const key = keyOf(world, site)
    const { x, y } = positionOf(world, site)
    const old = this.known.get(key)
    if (old?.x === x && old.y === y) return old
    const { type } = store(world, Encounter)
    const mark = has(world, site, FromMap) && store(world, FromMap).mark[site]
    const object = mark ? objectAt(world, this.area, mark as unknown as Placed) : undefined
    const thing = {
      ...{ key, x, y, type: type[site] },
      id: object?.id ?? `#${key}`,
      solid: isSolid(world, site),
      properties: propertiesOf(world, site),
    }
    this.known.set(key, thing)
    return thing
  }
}
