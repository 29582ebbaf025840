import { DIRECTIONS } from '@tallgrass/areas'
import {
  areaOf,
  distance,
  facingOf,
  has,
  lift,
  moveTo,
  Position,
  place,
  positionOf,
  store,
  TERRAIN,
  terrainAt,
  trainerOf,
  type World,
} from '@tallgrass/engine'
import { ableOf, Journey } from './journey.ts'

/** A jump over a ledge leaves the follower this far behind. */
const LEASH = 2

/** After a step, moves the follower to the cell that the trainer has just left. */
export function follow(world: World): void {
  const trainer = trainerOf(world)
  const follower = store(world, Journey).follower[trainer]
  if (!world.pass.stepped || !follower || areaOf(world).style !== 'tiles') return
  const { x, y } = positionOf(world, trainer)
  const step = DIRECTIONS[facingOf(world, trainer)]
  const jumped = TERRAIN[terrainAt(world, { x: x - step.x, y: y - step.y }) ?? '']?.ledge
  const back = jumped ? 2 : 1
  const left = { x: x - step.x * back, y: y - step.y * back }
  if (!has(world, follower, Position)) place(world, follower, left)
  else if (distance(positionOf(world, follower), left) > 0) moveTo(world, follower, left)
}

/** Keeps the first Pokémon that can fight as the follower, and recalls one that is left behind. */
export function pickFollower(world: World): void {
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
  if (lead && near) place(world, lead, cell)
}
