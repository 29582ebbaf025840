import type { World } from '../ecs/world.ts'
import { meet } from '../encounter/meeting.ts'

/** Begins the encounter that the trainer's step has reached. */
export function meetSite(world: World): void {
  if (world.pass.reached) meet(world, world.pass.reached)
}
