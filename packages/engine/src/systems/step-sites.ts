import { currentActivity } from '../activity.ts'
import { Active, Position } from '../components.ts'
import type { Entity } from '../ecs/component.ts'
import { has, oldestFirst, select, wake } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import type { EncounterType } from '../encounter/define-encounter.ts'
import { meet } from '../encounter/meeting.ts'
import { siteContext } from '../encounter/sites.ts'
import { blaming } from '../faults.ts'
import { peekNear, positionOf } from '../map/placement.ts'
import { trainerOf } from '../session.ts'
import { setupOf } from '../setup.ts'

function sitesInRange(world: World, { component, stepRange }: EncounterType): Entity[] {
  if (stepRange === undefined) return select(world, component, Position)
  const near = peekNear(world, positionOf(world, trainerOf(world)), stepRange)
  const sites = near.filter((thing) => has(world, thing, component))
  return oldestFirst(world, sites).map((site) => wake(world, site))
}

/** After each step of the trainer, gives every site with an `onStep` its turn. */
export function stepSites(world: World): void {
  if (!world.pass.stepped) return
  for (const type of setupOf(world).encounters.values()) {
    if (!type.onStep) continue
    for (const site of sitesInRange(world, type)) {
      // An earlier site's turn may have removed this one, or taken the trainer elsewhere.
      const present = has(world, site, type.component) && has(world, site, Position)
      if (!present || has(world, site, Active)) continue
      const busy = currentActivity(world) !== 0
      const context = { ...siteContext(world, site), busy, meet: () => meet(world, site) }
      blaming(type.id, () => type.onStep?.(context))
    }
  }
}
