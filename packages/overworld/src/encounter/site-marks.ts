import { type Area, type Cell, type Site, sitesOf } from '@tallgrass/areas'
import { hashText } from '@tallgrass/engine'

/** What a save knows a map's site by. A `name` or a `hash` is given only if no other site of the type has it. */
export type SiteMark = {
  readonly type: string
  readonly x: number
  readonly y: number
  /** How many sites of the type come before it on the same cell. */
  readonly twin?: number
  readonly id?: string
  /** Its `name` property. */
  readonly name?: string
  /** A digest of its properties. */
  readonly hash?: number
}

export interface MarkedSite {
  readonly site: Site
  readonly mark: SiteMark
}

function counter(): (key: string) => number {
  const counts = new Map<string, number>()
  return (key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number
}

function markSites(area: Area): SiteMark[] {
  const sites = sitesOf(area)
  const nameOf = ({ type, properties }: Site): string => `${type} "${properties?.name}`
  const contentOf = ({ type, properties }: Site): string =>
    properties ? `${type} ${JSON.stringify(properties)}` : type
  const uses = new Map<string, number>()
  for (const site of sites) {
    for (const key of site.properties ? [nameOf(site), contentOf(site)] : [site.type])
      uses.set(key, (uses.get(key) ?? 0) + 1)
  }
  const countOnCell = counter()
  const letters = sites.length - area.objects.length
  return sites.map((site, index) => {
    const { type, x, y, id, properties } = site
    const hash = uses.get(contentOf(site)) === 1 ? hashText(contentOf(site)) : undefined
    // A letter is its own mark, which spares a large grid a quarter of a million objects.
    if (index < letters) return hash === undefined ? (site as SiteMark) : { type, x, y, hash }
    const onLetter = area.grid?.legend[area.grid.rows[y][x]] === type
    const twin = countOnCell(`${type} ${x} ${y}`) - (onLetter ? 0 : 1)
    const name =
      typeof properties?.name === 'string' && uses.get(nameOf(site)) === 1
        ? properties.name
        : undefined
    const extras = Object.entries({ twin: twin || undefined, id, name, hash }).filter(
      ([, value]) => value !== undefined,
    )
    return { type, x, y, ...Object.fromEntries(extras) }
  })
}

const marked = new WeakMap<Area, readonly SiteMark[]>()

/** The marks of an area's sites, in the order of `sitesOf`. */
export function marksOf(area: Area): readonly SiteMark[] {
  const marks = marked.get(area) ?? markSites(area)
  marked.set(area, marks)
  return marks
}

/** The site at an index of `marksOf`, with its mark. */
export function markedSite(area: Area, index: number): MarkedSite {
  const marks = marksOf(area)
  const mark = marks[index]
  const letters = marks.length - area.objects.length
  const site = area.objects[index - letters] ?? { type: mark.type, x: mark.x, y: mark.y }
  return { site, mark }
}

interface Evidence {
  keyOf(mark: SiteMark): string | number | undefined
  agree?(saved: SiteMark, current: SiteMark): boolean
}

const cellKey = ({ x, y }: Cell): number => y * 0x10000 + x

/** From the surest sign that two marks are of one site to the weakest. */
const EVIDENCE: readonly Evidence[] = [
  {
    keyOf: cellKey,
    agree: (a, b) => a.twin === b.twin && a.id === b.id && a.name === b.name && a.hash === b.hash,
  },
  { keyOf: ({ id }) => id },
  { keyOf: ({ name }) => name },
  { keyOf: ({ hash }) => hash },
  { keyOf: cellKey, agree: (a, b) => a.id === undefined || b.id === undefined },
]

/** For each saved mark, the index of the area's site that it stands for today, if there is one. */
export function matchMarks(area: Area, marks: readonly SiteMark[]): (number | undefined)[] {
  const matches = new Array<number | undefined>(marks.length).fill(undefined)
  const taken = new Set<number>()
  for (const { keyOf, agree } of EVIDENCE) {
    const waiting = new Map<unknown, number[]>()
    for (const [at, mark] of marks.entries()) {
      const key = matches[at] === undefined ? keyOf(mark) : undefined
      if (key !== undefined) waiting.set(key, [...(waiting.get(key) ?? []), at])
    }
    for (const [index, mark] of waiting.size > 0 ? marksOf(area).entries() : []) {
      const fits = (at: number): boolean =>
        matches[at] === undefined &&
        marks[at].type === mark.type &&
        (agree?.(marks[at], mark) ?? true)
      const at = taken.has(index) ? undefined : waiting.get(keyOf(mark))?.find(fits)
      if (at === undefined) continue
      matches[at] = index
      taken.add(index)
    }
  }
  return matches
}

/** A digest of which type of site stands where, in order. Other edits leave it as it is. */
export function layoutOf(area: Area): number {
  const places = area.objects.map(({ type, x, y }) => [type, x, y])
  return hashText(JSON.stringify([area.grid, places]))
}
