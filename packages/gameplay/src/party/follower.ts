import { type Cell, DIRECTIONS, isRoomy, neighbour } from '@tallgrass/areas'
import { defineSystem, has, type System, store, type World } from '@tallgrass/engine'
import {
  areaOf,
  COMPASS,
  distance,
  facingOf,
  hasStepped,
  lift,
  moveTo,
  Position,
  place,
  positionOf,
  terrainKindAt,
  thingsAt,
  trainerTerrainAt,
} from '@tallgrass/overworld'
import { trainerOf } from '@tallgrass/pokemon'
import { ableOf, Journey } from '../journey/journey.ts'

/** A jump over a ledge leaves the follower this far behind. */
const LEASH = 2

/** Moves the follower to the cell that the trainer has just left. */
export function stepBehind(world: World): void {
  const trainer = trainerOf(world)
  const follower = store(world, Journey).follower[trainer]
  if (!follower || isRoomy(areaOf(world))) return
  const { x, y } = positionOf(world, trainer)
  const step = DIRECTIONS[facingOf(world, trainer)]
  const jumped = terrainKindAt(world, { x: x - step.x, y: y - step.y })?.ledge
  const back = jumped ? 2 : 1
  const left = { x: x - step.x * back, y: y - step.y * back }
  if (!has(world, follower, Position)) place(world, follower, left)
  else if (distance(positionOf(world, follower), left) > 0) moveTo(world, follower, left)
}

/** A free cell next to the trainer, and if it can be the one behind them. */
function cellBeside(world: World): Cell | undefined {
  const trainer = trainerOf(world)
  const here = positionOf(world, trainer)
  const ahead = neighbour(here, facingOf(world, trainer))
  const isFree = (cell: Cell): boolean => {
    const terrain = trainerTerrainAt(world, cell)
    return !!terrain && !terrain.blocks && thingsAt(world, cell).length === 0
  }
  const offLine = ({ x, y }: Cell): number => Math.hypot(x - ahead.x, y - ahead.y)
  return COMPASS.map((way) => neighbour(here, way))
    .filter(isFree)
    .sort((a, b) => offLine(b) - offLine(a))[0]
}

function swapFollower(world: World): void {
  if (!world.grid) return
  const trainer = trainerOf(world)
  const journey = store(world, Journey)
  const before = journey.follower[trainer]
  const [lead = 0] = ableOf(world)
  journey.follower[trainer] = lead
  if (!has(world, before, Position)) return
  const cell = positionOf(world, before)
  const near = distance(cell, positionOf(world, trainer)) <= LEASH
  if (before === lead && near) return
  lift(world, before)
  const spot = near ? cell : cellBeside(world)
  if (lead && spot) place(world, lead, spot)
}

/** After a step, moves the follower to the cell that the trainer has just left. */
export const follow: System = defineSystem({
  name: 'follow',
  phase: 'movement',
  after: ['moveTrainer'],
  when: hasStepped,
  run: stepBehind,
})

/** Keeps the first Pokémon that can fight as the follower, and brings up one that is left behind. */
export const pickFollower: System = defineSystem({
  name: 'pickFollower',
  phase: 'cleanup',
  after: ['wipeOut'],
  run: swapFollower,
})
