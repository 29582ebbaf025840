import {
  type Cell,
  DIRECTIONS,
  type Direction,
  landing,
  TERRAIN,
  terrainOf,
} from '@tallgrass/areas'
import { lookUpSpecies } from '@tallgrass/dex'
import type { AdventureArea, AdventureSite, SiteType } from './sites.ts'

const COMPASS = Object.keys(DIRECTIONS) as Direction[]

/** Guards count as open here; a test closes them where it means to. */
const PASSABLE: readonly SiteType[] = ['exit', 'item', 'guard', 'roamer']

export function sitesOfType<Type extends SiteType>(
  area: AdventureArea,
  type: Type,
): Extract<AdventureSite, { type: Type }>[] {
  return area.objects.filter(
    (site): site is Extract<AdventureSite, { type: Type }> => site.type === type,
  )
}

/** The steps that can be taken in an area, with some further cells closed. */
export class Walk {
  private readonly area: AdventureArea
  private readonly steps = new Map<number, number[]>()
  /** Every cell that can be stood on, coming from the start. */
  readonly cells: ReadonlySet<number>

  constructor(area: AdventureArea, from: Cell = area.start, closed: readonly Cell[] = []) {
    this.area = area
    const solid = area.objects.filter(({ type }) => !PASSABLE.includes(type))
    const shut = new Set([...solid, ...closed].map((cell) => this.indexOf(cell)))
    const exits = new Set(sitesOfType(area, 'exit').map((cell) => this.indexOf(cell)))
    const symbolAt = (cell: Cell): string | undefined => terrainOf(area, cell)
    const cells = new Set([this.indexOf(from)])
    for (const index of cells) {
      if (exits.has(index)) continue
      const here = { x: index % area.width, y: Math.floor(index / area.width) }
      const onward: number[] = []
      for (const direction of COMPASS) {
        const next = landing(symbolAt, here, direction)
        if (!next || shut.has(this.indexOf(next))) continue
        onward.push(this.indexOf(next))
        cells.add(this.indexOf(next))
      }
      this.steps.set(index, onward)
    }
    this.cells = cells
  }

  /** Whether a site can be stood on or, if it is solid, walked up to. */
  reaches(site: AdventureSite): boolean {
    if (TERRAIN[terrainOf(this.area, site) ?? 'X'].blocks) return false
    if (PASSABLE.includes(site.type)) return this.cells.has(this.indexOf(site))
    const beside = Object.values(DIRECTIONS).map(({ x, y }) => ({ x: site.x + x, y: site.y + y }))
    return beside.some((cell) => this.steps.has(this.indexOf(cell)))
  }

  /** How many cells have no way back to where the walk began. */
  traps(): number {
    const sources = new Map<number, number[]>()
    for (const [from, onward] of this.steps) {
      for (const to of onward) sources.set(to, [...(sources.get(to) ?? []), from])
    }
    const [first] = this.cells
    const safe = new Set([first])
    for (const index of safe) for (const from of sources.get(index) ?? []) safe.add(from)
    return this.steps.size - safe.size
  }

  count(symbol: string): number {
    const symbols = this.area.terrain.join('')
    return [...this.cells].filter((index) => symbols[index] === symbol).length
  }

  private indexOf({ x, y }: Cell): number {
    return y * this.area.width + x
  }
}

/** What keeps an area from being played, in words; nothing if it is sound. */
export function faultsOf(area: AdventureArea): string[] {
  const walk = new Walk(area)
  const faults = area.objects
    .filter((site) => !walk.reaches(site))
    .map(({ type, x, y }) => `the ${type} at ${x},${y} is out of reach`)
  if (walk.traps() > 0) faults.push(`${walk.traps()} cells have no way back`)
  if (new Set(area.objects.map(({ x, y }) => `${x},${y}`)).size < area.objects.length) {
    faults.push('two sites share a cell')
  }
  const grassless = !area.terrain.some((row) => row.includes('"'))
  if (!grassless && walk.count('"') < 2 * (area.properties.wild?.count ?? 0)) {
    faults.push('too little tall grass is in reach')
  }
  for (const name of speciesIn(area)) {
    if (lookUpSpecies(name)?.name !== name) faults.push(`${name} is not in the dex`)
  }
  return faults.map((fault) => `${area.id}: ${fault}`)
}

function speciesIn({ objects, properties: { wild } }: AdventureArea): string[] {
  const teams = objects.flatMap(({ properties }) => ('team' in properties ? properties.team : []))
  return [
    ...teams.map(({ species }) => species),
    ...(wild?.species.map(({ name }) => name) ?? []),
    ...(wild?.water ?? []),
  ]
}

/** The cells on which a trainer who walks up, or a villager who wanders, would close a way. */
export function blockedCorridors(area: AdventureArea): string[] {
  const open = new Walk(area).cells.size
  return area.objects
    .flatMap(cellsWalkedBy)
    .filter((cell) => new Walk(area, area.start, [cell]).cells.size !== open - 1)
    .map(({ x, y }) => `${area.id}: ${x},${y}`)
}

function cellsWalkedBy({ type, x, y, properties }: AdventureSite): Cell[] {
  if (type === 'villager' && properties.wanders) {
    return Object.values(DIRECTIONS).map((step) => ({ x: x + step.x, y: y + step.y }))
  }
  if (type !== 'trainer' && type !== 'rematch') return []
  const step = DIRECTIONS[properties.facing]
  return Array.from({ length: properties.sight - 1 }, (_, index) => ({
    x: x + step.x * (index + 1),
    y: y + step.y * (index + 1),
  }))
}
