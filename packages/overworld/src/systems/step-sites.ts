import {
  Active,
  currentActivity,
  defineSystem,
  type Entity,
  has,
  oldestFirst,
  runFor,
  type System,
  select,
  setupOf,
  type World,
  wake,
} from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import type { EncounterType } from '../encounter/define-encounter.ts'
import { meet } from '../encounter/meeting.ts'
import { steppingTypesOf } from '../encounter/registry.ts'
import { siteContext } from '../encounter/sites.ts'
import { Position, peekNear, positionOf } from '../things/placement.ts'
import { hasStepped } from './move-trainer.ts'

function sitesInRange(world: World, { component, stepRange }: EncounterType): Entity[] {
  if (stepRange === undefined) return select(world, component, Position)
  const near = peekNear(world, positionOf(world, trainerOf(world)), stepRange)
  const sites = near.filter((thing) => has(world, thing, component))
  return oldestFirst(world, sites).map((site) => wake(world, site))
}

function giveTurns(world: World): void {
  for (const type of steppingTypesOf(setupOf(world))) {
    for (const site of sitesInRange(world, type)) {
      // An earlier site's turn may have removed this one, or taken the trainer elsewhere.
      const present = has(world, site, type.component) && has(world, site, Position)
      if (!present || has(world, site, Active)) continue
      const busy = currentActivity(world) !== 0
      const context = { ...siteContext(world, site), busy, meet: () => meet(world, site) }
      runFor(world, type.id, () => type.onStep?.(context))
    }
  }
}

/** After each step of the trainer, gives every site with an `onStep` its turn. */
export const stepSites: System = defineSystem({
  name: 'stepSites',
  phase: 'contact',
  after: ['meetSite'],
  when: hasStepped,
  run: giveTurns,
})
