// `appears` in an area that an author has designed, where a newcomer must not get in the way.
import { type Cell, isIndoors, reachableFrom } from '@tallgrass/areas'
import {
  add,
  blaming,
  Dice,
  defineComponent,
  has,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { currentVisit } from '../area/visits.ts'
import { peekAt } from '../things/placement.ts'
import { distance } from '../things/walking.ts'
import { areaOf, cellsAround, terrainKindAt } from '../tiles/grid.ts'
import type { EncounterType } from './define-encounter.ts'
import { encounterTypesOf } from './registry.ts'
import { hasRoom } from './scatter.ts'
import { spawnSite } from './sites.ts'

/** On a Visit: the ids of the types that have appeared there. A plug-in may come later than it. */
export const Scattered = defineComponent('core:Scattered', { types: 'json' }, { immutable: true })

const ROADS = ['path', 'paving', 'bridge', 'carpet']
/** Clockwise, so that each is one step from the next. */
const RING = [0, 1, 2, 5, 8, 7, 6, 3]

function isPlain(world: World, cell: Cell): boolean {
  const kind = terrainKindAt(world, cell)
  return !!kind && !kind.blocks && !kind.slides && !kind.oneWay && !kind.onStep
}

/** Whether all that is open around a cell hangs together without it, and nothing needs it free. */
function canBeSpared(world: World, cell: Cell): boolean {
  const square = RING.map((at) => ({
    x: cell.x - 1 + (at % 3),
    y: cell.y - 1 + Math.floor(at / 3),
  }))
  const isSpecial = (near: Cell): boolean => {
    const kind = terrainKindAt(world, near)
    return (
      !!kind &&
      (!!kind.ledge ||
        !!kind.needs ||
        kind.id === 'counter' ||
        (!kind.blocks && !isPlain(world, near)))
    )
  }
  if (square.some((near) => isSpecial(near) || peekAt(world, near).length > 0)) return false
  const open = square.map((near) => isPlain(world, near))
  return open.filter((isOpen, at) => isOpen && !open.at(at - 1)).length <= 1
}

/** From the best kind of cell to the least that will do. */
const STANDARDS: readonly ((world: World, cell: Cell) => boolean)[] = [
  (world, cell) =>
    hasRoom(world, cell) &&
    !ROADS.includes(terrainKindAt(world, cell)?.id ?? '') &&
    cellsAround(world, cell, 1).every((near) => !terrainKindAt(world, near)?.wild),
  (world, cell) => !ROADS.includes(terrainKindAt(world, cell)?.id ?? ''),
  () => true,
]

function findCell(world: World, type: EncounterType, dice: Dice): Cell | undefined {
  const area = areaOf(world)
  // The map's own sites count even while they are absent, or have walked off.
  const reserved = [area.start, ...Object.values(area.anchors ?? {}), ...area.objects]
  const cells = reachableFrom(area, area.start, (cell) => terrainKindAt(world, cell)).filter(
    (cell) =>
      isPlain(world, cell) &&
      peekAt(world, cell).length === 0 &&
      reserved.every((other) => distance(cell, other) > 1) &&
      canBeSpared(world, cell) &&
      blaming(type.id, () => type.appears?.where?.(area, cell) ?? true),
  )
  for (const meets of STANDARDS) {
    const suitable = cells.filter((cell) => meets(world, cell))
    if (suitable.length > 0) return dice.pick(suitable)
  }
  return undefined
}

function appearsIn(world: World, { appears }: EncounterType): boolean {
  if (!appears || appears.inDesigned === false) return false
  const { theme } = areaOf(world)
  return appears.where !== undefined || !isIndoors(theme) || theme === 'cave'
}

/** Places the types that have yet to appear here. It draws none of the game's dice. */
export function scatterInDesigned(world: World): void {
  const [area, visit] = [areaOf(world), currentVisit(world)]
  if (!area.properties?.designed || area.properties.scatter === false) return
  const done = (
    has(world, visit, Scattered) ? store(world, Scattered).types[visit] : []
  ) as string[]
  const types = [...encounterTypesOf(setupOf(world)).values()].filter(
    (type) => appearsIn(world, type) && !done.includes(type.id),
  )
  const kept = done.filter((id) => encounterTypesOf(setupOf(world)).has(id))
  if (types.length === 0 && kept.length === done.length) return
  add(world, visit, Scattered.with({ types: [...kept, ...types.map(({ id }) => id)] }))
  for (const type of types) {
    const dice = new Dice(Dice.stateFor(world.origin.seed, `scatter ${area.id} ${type.id}`))
    for (let placed = 0; placed < (type.appears?.perArea ?? 0); placed++) {
      const cell = findCell(world, type, dice)
      if (!cell) break
      spawnSite(world, type.id, cell)
    }
  }
}
