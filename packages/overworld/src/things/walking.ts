import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type TerrainKind,
  walkOrJumpLedge,
} from '@tallgrass/areas'
import { add, type Entity, emit, keyOf, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { isSolid } from '../encounter/sites.ts'
import { FieldAbilities } from '../terrain/define-terrain.ts'
import { isRevealed } from '../tiles/fog.ts'
import { terrainKindAt } from '../tiles/grid.ts'
import { facingOf, peekAt, place, positionOf, turned } from './placement.ts'

declare module '@tallgrass/engine' {
  interface EventKinds {
    moved: { who: number; from: Cell; to: Cell; facing: Direction; how: 'walk' | 'jump' | 'warp' }
    turned: { who: number; facing: Direction }
    emoted: { who: number; emote: 'alert' | 'heart' | 'question' }
  }
}

/** The four directions, in the order that menus list them. */
export const COMPASS = Object.keys(DIRECTIONS) as readonly Direction[]

/** How many steps apart two cells are, with nothing in the way. */
export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}

/** The way from one cell to another in words: `3 north, 1 east`. */
export function bearing(from: Cell, to: Cell): string {
  const down = to.y - from.y
  const across = to.x - from.x
  const parts = [
    down !== 0 && `${Math.abs(down)} ${down < 0 ? 'north' : 'south'}`,
    across !== 0 && `${Math.abs(across)} ${across < 0 ? 'west' : 'east'}`,
  ]
  return parts.filter(Boolean).join(', ') || 'here'
}

/** The direction that leads most nearly from one cell to another. */
export function directionTo(from: Cell, to: Cell): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'east' : 'west'
  return to.y < from.y ? 'north' : 'south'
}

/** Where a step would land as far as the terrain goes; undefined if it cannot be taken. */
export function stepFrom(world: World, from: Cell, direction: Direction): Cell | undefined {
  return walkOrJumpLedge((cell) => terrainKindAt(world, cell), from, direction)
}

/** A cell's terrain as it is for the trainer, whom a field ability may let onto what blocks others. */
export function trainerTerrainAt(world: World, cell: Cell): TerrainKind | undefined {
  const kind = terrainKindAt(world, cell)
  return kind?.needs && FieldAbilities.of(world)(world, kind.needs)
    ? { ...kind, blocks: false }
    : kind
}

/** `stepFrom` for the trainer, with their field abilities. */
export function trainerStep(world: World, direction: Direction): Cell | undefined {
  const from = positionOf(world, trainerOf(world))
  return walkOrJumpLedge((cell) => trainerTerrainAt(world, cell), from, direction)
}

/** The cells that an entity could step to: north, south, east, west, less those that are barred. */
export function openCells(world: World, entity: Entity): Cell[] {
  const from = positionOf(world, entity)
  return COMPASS.flatMap((direction) => stepFrom(world, from, direction) ?? []).filter(
    (cell) => !peekAt(world, cell).some((other) => isSolid(world, other)),
  )
}

/** Those of `openCells` on which nothing stands. */
export function emptyCells(world: World, entity: Entity): Cell[] {
  return openCells(world, entity).filter((cell) => peekAt(world, cell).length === 0)
}

/** Turns the trainer or a thing on the spot. */
export function turnTo(world: World, entity: Entity, facing: Direction): void {
  if (facingOf(world, entity) === facing) return
  add(world, entity, turned(facing))
  if (isRevealed(world, positionOf(world, entity))) {
    emit(world, { type: 'turned', who: keyOf(world, entity), facing })
  }
}

/** Moves the trainer or a thing. Nothing on the new cell is triggered. */
export function moveTo(world: World, entity: Entity, to: Cell): void {
  const from = positionOf(world, entity)
  const facing = directionTo(from, to)
  const landed =
    entity === trainerOf(world) ? trainerStep(world, facing) : stepFrom(world, from, facing)
  const swims = distance(from, to) === 1 && terrainKindAt(world, to)?.needs === 'surf'
  const afoot = swims || (landed !== undefined && distance(landed, to) === 0)
  const how = !afoot ? 'warp' : distance(from, to) === 1 ? 'walk' : 'jump'
  place(world, entity, to)
  add(world, entity, turned(facing))
  // What happens under the fog stays unknown.
  if (entity === trainerOf(world) || isRevealed(world, to)) {
    emit(world, {
      type: 'moved',
      who: keyOf(world, entity),
      from,
      to: { x: to.x, y: to.y },
      facing,
      how,
    })
  }
}
