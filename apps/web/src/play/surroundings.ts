import { type Cell, neighbour, TERRAIN } from '@tallgrass/areas'
import type { Sprite } from '@tallgrass/engine'
import {
  type AreaView,
  bearing,
  COMPASS,
  distance,
  HIDDEN,
  type ThingView,
} from '@tallgrass/overworld'
import { isAt } from './area-edits.ts'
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

function capitalised(words: string): string {
  return words[0].toUpperCase() + words.slice(1)
}

/** Anything that can be read is a `sign`, so it goes by its picture, or by the one that it lies on. */
function withOwnLabel(area: AreaView, site: ThingView): ThingView {
  if (site.type !== 'sign' || site.sprite === 'sign') return site
  const sprite = site.sprite === 'door' ? decorAt(area, site) : site.sprite
  if (typeof sprite !== 'string') return { ...site, label: 'Something to look at' }
  return { ...site, label: capitalised(sprite.replace(STATE, '').replaceAll('-', ' ')) }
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

/** Something to walk to. */
export interface Destination extends Cell {
  readonly label: string
}

/** Each stretch of a campaign's own terrain, such as a dial or a belt, by its nearest cell. */
export function knownPatches({ patches = [] }: AreaView, from: Cell): Destination[] {
  const keyOf = ({ x, y }: Cell, name?: string): string => `${x},${y} ${name}`
  const unlisted = new Set(patches.map((patch) => keyOf(patch, patch.name)))
  return patches
    .toSorted((a, b) => distance(from, a) - distance(from, b))
    .flatMap(({ x, y, name }) => {
      if (!name || !unlisted.delete(keyOf({ x, y }, name))) return []
      const stretch: Cell[] = [{ x, y }]
      for (const cell of stretch) {
        const around = COMPASS.map((way) => neighbour(cell, way))
        stretch.push(...around.filter((next) => unlisted.delete(keyOf(next, name))))
      }
      return [{ x, y, label: capitalised(name) }]
    })
}

function patchNameAt({ patches }: AreaView, cell: Cell): string | undefined {
  return patches?.find((patch) => isAt(patch, cell))?.name
}

function describeCell(area: AreaView, cell: Cell): string {
  const symbol = symbolIn(area, cell)
  if (symbol === undefined) return 'the edge'
  if (symbol === HIDDEN) return 'unexplored'
  const site = area.things.find(({ type, x, y }) => type && x === cell.x && y === cell.y)
  if (site) return withOwnLabel(area, site).label
  if (area.style === 'plots') return 'open ground'
  return patchNameAt(area, cell) ?? TERRAIN[symbol].name
}

/** What the canvas shows, in words. */
export function describeSurroundings(area: AreaView, at: Cell): string {
  const ways = COMPASS.map(
    (direction) => `To the ${direction}: ${describeCell(area, neighbour(at, direction))}.`,
  )
  const nearby = knownSites(area, at)
    .filter((site) => distance(at, site) > 1)
    .slice(0, NEARBY_NAMED)
    .map((site) => `${site.label}, ${bearing(at, site)}`)
  const underfoot = patchNameAt(area, at)
  const where = `${area.name}, row ${at.y + 1}, column ${at.x + 1}.`
  if (underfoot) ways.unshift(`Underfoot: ${underfoot}.`)
  return [where, ...ways, nearby.length > 0 ? `Nearby: ${nearby.join('; ')}.` : ''].join(' ').trim()
}
