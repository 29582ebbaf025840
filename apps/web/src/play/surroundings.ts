import { type Cell, DIRECTIONS, type Direction, neighbour, TERRAIN } from '@tallgrass/areas'
import type { Sprite } from '@tallgrass/engine'
import { type AreaView, bearing, distance, HIDDEN, type ThingView } from '@tallgrass/overworld'
import { symbolIn } from './find-path.ts'

const NEARBY_NAMED = 4

/** A wide door, or a bank of mist, is a site on each of its cells. */
const SPANNING_TYPES = ['door', 'actor']

function areOneThing(a: ThingView, b: ThingView): boolean {
  return a.type === b.type && a.label === b.label && distance(a, b) === 1
}

/** How a thing stands, which is no part of its name. */
const STATE = /-(closed|open|lit)$/

function decorAt({ decor }: AreaView, { x, y }: Cell): Sprite | undefined {
  return decor.findLast(
    (it) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height,
  )?.sprite
}

/** Anything that can be read is a `sign`, so it goes by its picture, or by the one that it lies on. */
function withOwnLabel(area: AreaView, site: ThingView): ThingView {
  if (site.type !== 'sign' || site.sprite === 'sign') return site
  const sprite = site.sprite === 'door' ? decorAt(area, site) : site.sprite
  if (typeof sprite !== 'string') return { ...site, label: 'Something to look at' }
  const words = sprite.replace(STATE, '').replaceAll('-', ' ')
  return { ...site, label: words[0].toUpperCase() + words.slice(1) }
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
    .map((site) => withOwnLabel(area, site))
}

function describeCell(area: AreaView, cell: Cell): string {
  const symbol = symbolIn(area, cell)
  if (symbol === undefined) return 'the edge'
  if (symbol === HIDDEN) return 'unexplored'
  const site = area.things.find(({ type, x, y }) => type && x === cell.x && y === cell.y)
  if (site) return withOwnLabel(area, site).label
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
