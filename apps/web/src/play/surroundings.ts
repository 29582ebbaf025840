import { type Cell, DIRECTIONS, type Direction, neighbour, TERRAIN } from '@tallgrass/areas'
import { type AreaView, bearing, distance, HIDDEN, type ThingView } from '@tallgrass/overworld'
import { symbolIn } from './find-path.ts'

const NEARBY_NAMED = 4

/** A wide door, or a bank of mist, is a site on each of its cells. */
const SPANNING_TYPES = ['door', 'actor']

function areOneThing(a: ThingView, b: ThingView): boolean {
  return a.type === b.type && a.label === b.label && distance(a, b) === 1
}

/** The encounters that have been found, nearest first. What spans cells is given by its nearest. */
export function knownSites(area: AreaView, from: Cell): ThingView[] {
  return area.things
    .filter(({ type }) => type)
    .sort((a, b) => distance(from, a) - distance(from, b))
    .filter(
      (site, index, sites) =>
        !SPANNING_TYPES.includes(site.type ?? '') ||
        !sites.slice(0, index).some((nearer) => areOneThing(site, nearer)),
    )
}

function describeCell(area: AreaView, cell: Cell): string {
  const symbol = symbolIn(area, cell)
  if (symbol === undefined) return 'the edge'
  if (symbol === HIDDEN) return 'unexplored'
  const site = area.things.find(({ type, x, y }) => type && x === cell.x && y === cell.y)
  if (site) return site.label
  return area.style === 'plots' ? 'open ground' : TERRAIN[symbol].name
}

/** What the canvas shows, in words. */
export function describeSurroundings(area: AreaView, at: Cell): string {
  const ways = (Object.keys(DIRECTIONS) as Direction[]).map(
    (direction) => `To the ${direction}: ${describeCell(area, neighbour(at, direction))}.`,
  )
  const nearby = knownSites(area, at)
    .filter((site) => distance(at, site) > 1)
    .slice(0, NEARBY_NAMED)
    .map((site) => `${site.label}, ${bearing(at, site)}`)
  const where = `${area.name}, row ${at.y + 1}, column ${at.x + 1}.`
  return [where, ...ways, nearby.length > 0 ? `Nearby: ${nearby.join('; ')}.` : ''].join(' ').trim()
}
