import type { Area, Cell, Site } from '../area/area.ts'
import { FOOTPRINTS } from '../area/decor.ts'
import { LIMITS } from '../area/limits.ts'
import { FileError, located, type Place } from '../reading/file-error.ts'
import { adviceFor } from '../reading/nearest.ts'
import { quoted } from '../reading/printable.ts'
import type { KnownType } from '../reading/reading.ts'
import { NICHE } from '../terrain/terrain.ts'
import { TerrainSymbols } from '../terrain/terrain-symbols.ts'
import { type LaidObject, type Layout, PLAIN_CLASSES } from './layout.ts'
import { type Footprint, Plot } from './plot.ts'

/** An area of a campaign, and all that is wrong with it by itself. */
export interface Settled {
  readonly area: Area
  /** Where each of its sites was written. */
  readonly places: readonly Place[]
  readonly problems: readonly string[]
  readonly notices: readonly string[]
}

type Footprints = Readonly<Record<string, Footprint>>

interface Placed {
  readonly site: Site
  readonly object: LaidObject
  readonly type: KnownType
}

/** The second cell of the object `gate` is `gate:2`. */
function nameAt(name: string, index: number): string {
  return index === 0 ? name : `${name}:${index + 1}`
}

class Settler {
  readonly problems: string[] = []
  readonly placed: Placed[] = []
  readonly plot: Plot
  readonly points = new Map<string, Cell>()
  private readonly types: ReadonlyMap<string, KnownType>
  private readonly footprints: Footprints
  private readonly names = new Set<string>()
  private readonly taken = new Set<string>()
  /** Whether a site with a `when` stands before a door is known only on arrival. */
  private readonly takenForGood = new Set<string>()

  constructor(layout: Layout, types: readonly KnownType[], footprints: Footprints) {
    this.footprints = footprints
    this.plot = new Plot(layout.ground.terrain)
    this.types = new Map(types.map((type) => [type.id, type]))
  }

  add(object: LaidObject): void {
    const kind = object.class.toLowerCase() || 'anchor'
    const type = this.types.get(kind)
    const all = object.repeats || type?.covers ? object.cells : [object.cell]
    const inside = all.filter((cell) => this.plot.holds(cell))
    const open = inside.filter((cell) => this.plot.isOpen(cell))
    // A rectangle that is drawn across a road may take in the trees beside it.
    const cells = type?.covers && open.length > 0 ? open : inside
    if (cells.length === 0) this.complain(object, 'lies outside the map')
    else if (kind === 'decor') {
      for (const cell of cells) this.build(object, object.properties.sprite ?? object.name, cell)
    } else if (kind === 'start' || kind === 'anchor') this.addPoint(object, kind, cells)
    else if (type) this.addSites(object, type, cells)
    else {
      const advice = adviceFor(kind, [...PLAIN_CLASSES, ...this.types.keys()])
      this.problems.push(located(object.place, `there is no class ${quoted(kind)}. ${advice}`))
    }
  }

  /** One arrives in front of whatever is solid, and steps out of a doorway. */
  arrivalAt({ site, type }: Placed): Cell {
    const free = this.freeBeside(site, type.leadsOut === true ? this.takenForGood : this.taken)
    const stepsOut =
      type.isSolid?.(site.properties) || (type.leadsOut === true && free.length === 1)
    return (stepsOut && free[0]) || { x: site.x, y: site.y }
  }

  /** Without a start, a room is entered by its first door. */
  findStart(): Cell | undefined {
    const door = this.placed.find(({ type }) => type.leadsOut === true)
    const given =
      this.points.get('start') ?? (door && this.freeBeside(door.site, this.takenForGood)[0])
    return given ?? this.plot.allOpen().find(({ x, y }) => !this.taken.has(`${x},${y}`))
  }

  complain({ class: kind, name, cell, place }: LaidObject, fault: string): void {
    const what = `the ${kind || 'object'}${name && ` ${quoted(name)}`} at ${cell.x},${cell.y}`
    this.problems.push(located(place, `${what} ${fault}${/[.?]$/.test(fault) ? '' : '.'}`))
  }

  private freeBeside(cell: Cell, taken: ReadonlySet<string>): Cell[] {
    return this.plot.openBeside(cell).filter(({ x, y }) => !taken.has(`${x},${y}`))
  }

  private claim(object: LaidObject, name: string): boolean {
    const isFree = !this.names.has(name)
    this.names.add(name)
    return isFree || object.name === ''
  }

  private addPoint(object: LaidObject, kind: string, cells: readonly Cell[]): void {
    if (kind === 'start' && (this.points.has('start') || cells.length > 1)) {
      this.complain(object, 'is a second start. Keep only one')
    }
    if (kind === 'start') this.points.set('start', cells[0])
    if (kind === 'anchor' && !object.name) this.complain(object, 'needs a name')
    if (!object.name || (kind === 'start' && object.name === 'start')) return
    if (!this.claim(object, object.name)) this.complain(object, 'has the name of another object')
    for (const [index, cell] of cells.entries()) this.points.set(nameAt(object.name, index), cell)
  }

  private addSites(object: LaidObject, type: KnownType, cells: readonly Cell[]): void {
    const { building, ...properties } = object.properties
    // Tiled's users often give one name to many objects. It then names the first.
    const name = this.claim(object, object.name) ? object.name : ''
    const id = name || (object.serial === undefined ? '' : `#${object.serial}`)
    for (const [index, cell] of cells.entries()) {
      if (building) this.build(object, building, cell)
      const extras = {
        ...(id && { id: nameAt(id, index) }),
        properties,
      }
      this.placed.push({ site: { type: type.id, ...cell, ...extras }, object, type })
      if (!(type.isVisible?.(properties) ?? true)) continue
      this.taken.add(`${cell.x},${cell.y}`)
      if (properties.when === undefined || type.leadsOut === true)
        this.takenForGood.add(`${cell.x},${cell.y}`)
    }
    if (this.placed.length <= LIMITS.sites) return
    throw FileError.at(object.place, `the map passes the limit of ${LIMITS.sites} sites here.`)
  }

  private build(object: LaidObject, sprite: unknown, foot: Cell): void {
    const name = `${sprite}`
    const { footprints } = this
    if (!Object.hasOwn(footprints, name)) {
      const advice = adviceFor(name, Object.keys(footprints))
      this.complain(object, `asks for the scenery ${quoted(name)}, and there is none. ${advice}`)
    } else if (!this.plot.build(name, footprints[name], foot)) {
      const size = footprints[name].join(' x ')
      this.complain(object, `has no room: ${name} is ${size}, and stands on its bottom middle cell`)
    }
  }
}

/** A sign that is there for good leaves the look of its wall whole. Returns the area's own terrains. */
function setInWalls({ ground }: Layout, { plot, placed }: Settler): Pick<Area, 'terrains'> {
  const inWalls = placed.filter(
    ({ site: { type, x, y, properties } }) =>
      type === 'sign' && ground.terrain[y][x] === 'X' && properties?.when === undefined,
  )
  if (inWalls.length === 0 || ground.artwork) return {}
  const symbols = new TerrainSymbols()
  for (const id of Object.values(ground.terrains ?? {})) symbols.of(id)
  for (const { site } of inWalls) plot.paint(site, symbols.of(NICHE.id))
  return symbols.terrains
}

/**
 * Puts a layout's objects on its ground. `scenery` is what there is besides the built-in decor.
 * It throws a `FileError` only if that leaves no area.
 */
export function settleLayout(
  layout: Layout,
  types: readonly KnownType[],
  scenery: Footprints = {},
): Settled {
  const settler = new Settler(layout, types, { ...scenery, ...FOOTPRINTS })
  for (const object of layout.objects) settler.add(object)
  const { plot, placed, points } = settler
  for (const { site, type } of placed)
    if (type.isVisible?.(site.properties) ?? true) plot.clear(site)
  const terrains = setInWalls(layout, settler)
  const start = settler.findStart()
  if (!start) throw FileError.at({ file: layout.file }, 'the map has no cell to stand on.')
  for (const [name, cell] of points) {
    if (plot.isOpen(cell) || plot.terrain[cell.y][cell.x] === '~') continue
    const fault = `${quoted(name)} at ${cell.x},${cell.y} is on a cell that cannot be walked on.`
    settler.problems.push(located({ file: layout.file }, fault))
  }
  const named = placed.filter(({ site }) => site.id && !site.id.startsWith('#'))
  const anchors = Object.fromEntries([
    ...named.map((one) => [one.site.id, settler.arrivalAt(one)]),
    ...[...points].filter(([name]) => name !== 'start'),
  ])
  const { name: _, theme = 'meadow', ...properties } = layout.ground.properties ?? {}
  return {
    area: {
      ...layout.ground,
      theme: `${theme}`,
      start,
      terrain: plot.terrain,
      ...terrains,
      anchors,
      objects: placed.map(({ site }) => site),
      decor: plot.decor,
      properties: { ...properties, designed: true },
    },
    places: placed.map(({ object }) => object.place),
    problems: [...layout.problems, ...settler.problems],
    notices: layout.notices,
  }
}
