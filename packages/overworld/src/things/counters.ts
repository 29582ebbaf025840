import { type Direction, neighbour } from '@tallgrass/areas'
import type { Entity, World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { isSolid } from '../encounter/sites.ts'
import { terrainKindAt } from '../tiles/grid.ts'
import { peekAt, positionOf } from './placement.ts'

/** Whoever stands behind the counter that the trainer would walk into. */
export function siteAcrossCounter(world: World, direction: Direction): Entity | undefined {
  const ahead = neighbour(positionOf(world, trainerOf(world)), direction)
  if (terrainKindAt(world, ahead)?.id !== 'counter') return undefined
  return peekAt(world, neighbour(ahead, direction)).find((thing) => isSolid(world, thing))
}
