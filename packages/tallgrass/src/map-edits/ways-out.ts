import { reachableFrom } from '@tallgrass/areas'
import { type Area, type Cell, TERRAIN } from 'tallgrass'

/** Guards and the rival stand aside in the end, and these are walked onto. */
const PASSABLE = ['exit', 'item', 'guard', 'rematch']

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y
}

/** Whether one can stand on a cell and walk on from it, going by the map alone and not by a game. */
export function leadsOut(area: Area, from: Cell, goal: 'exit' | 'exit or start'): boolean {
  const solid = new Set(
    area.objects.filter(({ type }) => !PASSABLE.includes(type)).map(({ x, y }) => `${x} ${y}`),
  )
  const kindAt = ({ x, y }: Cell): (typeof TERRAIN)[string] | undefined =>
    solid.has(`${x} ${y}`) ? undefined : TERRAIN[area.terrain?.[y]?.[x] ?? '']
  if (kindAt(from)?.blocks ?? !kindAt(from)) return false
  const exits = area.objects.filter(({ type }) => type === 'exit')
  const goals = goal === 'exit' ? exits : [...exits, area.start]
  return reachableFrom(area, from, kindAt).some((cell) => goals.some((one) => sameCell(one, cell)))
}
