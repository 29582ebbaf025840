import { Encounter, Session } from '../components.ts'
import { has } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { isSolid } from '../encounter/sites.ts'
import { positionOf, thingsAt } from '../map/placement.ts'
import { COMPASS, moveTo, stepFrom, turnTo } from '../map/walking.ts'
import { trainerOf } from '../session.ts'

/** Takes the step that the command asks for, or turns the trainer to the solid site in the way. */
export function moveTrainer(world: World): void {
  const { pass } = world
  const direction = COMPASS.find((name) => pass.onMap && name === pass.answer)
  if (!direction) return
  const trainer = trainerOf(world)
  const to = stepFrom(world, positionOf(world, trainer), direction)
  if (!to) return
  const sites = thingsAt(world, to).filter((thing) => has(world, thing, Encounter))
  const solid = sites.find((site) => isSolid(world, site))
  pass.reached = solid ?? sites.at(-1) ?? 0
  if (solid) {
    turnTo(world, trainer, direction)
  } else {
    moveTo(world, trainer, to)
    pass.stepped = true
    store(world, Session).steps[world.session]++
  }
}
