import type { Direction } from '@tallgrass/areas'
import {
  currentActivity,
  defineSystem,
  type Entity,
  has,
  runFor,
  type System,
  store,
  type World,
  wake,
} from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { Travels } from '../area/visits.ts'
import { Encounter, isSolid } from '../encounter/sites.ts'
import { siteAcrossCounter } from '../things/counters.ts'
import { positionOf, thingsAt } from '../things/placement.ts'
import { COMPASS, distance, moveTo, trainerStep, turnTo } from '../things/walking.ts'
import { terrainKindAt } from '../tiles/grid.ts'

declare module '@tallgrass/engine' {
  interface Pass {
    /** The command answers the map's own prompt. */
    readonly onMap: boolean
    /** The trainer has moved to another cell. */
    stepped: boolean
    /** The site that the trainer has walked onto or into, or 0. */
    reached: Entity
  }
}

/** For a system's `when`: whether this command has moved the trainer to another cell. */
export function hasStepped(world: World): boolean {
  return world.pass.stepped
}

/** Takes one step, and returns the way that the terrain carries the trainer on, if it does. */
function step(world: World, direction: Direction, sliding: boolean): Direction | undefined {
  const { pass, grid } = world
  const trainer = trainerOf(world)
  const cell = trainerStep(world, direction)
  const sites = cell ? thingsAt(world, cell).filter((thing) => has(world, thing, Encounter)) : []
  const across = siteAcrossCounter(world, direction)
  const solid = across ? wake(world, across) : sites.find((site) => isSolid(world, site))
  if (solid && sliding) return undefined
  pass.reached = solid ?? sites.at(-1) ?? 0
  if (solid) {
    turnTo(world, trainer, direction)
    return undefined
  }
  if (!cell) return undefined
  moveTo(world, trainer, cell)
  pass.stepped = true
  const terrain = terrainKindAt(world, cell)
  if (terrain?.onStep) runFor(world, terrain.id, () => terrain.onStep?.({ world, cell }))
  // The hook may have taken the trainer elsewhere, and the site along with its area.
  const stayed = world.grid === grid && distance(positionOf(world, trainer), cell) === 0
  if (!stayed || !has(world, pass.reached, Encounter)) pass.reached = 0
  if (!stayed || pass.reached || currentActivity(world)) return undefined
  return terrain?.pushes ?? (terrain?.slides ? direction : undefined)
}

/** Takes the step that the command asks for, or turns the trainer to the solid site in the way. */
export const moveTrainer: System = defineSystem({
  name: 'moveTrainer',
  phase: 'movement',
  when: ({ pass }) => pass.onMap && COMPASS.includes(pass.answer as Direction),
  run(world) {
    const direction = world.pass.answer as Direction
    // Belts may run in a ring, which is gone round once.
    const passed = new Set<string>()
    for (let way = step(world, direction, false); way; way = step(world, way, true)) {
      const { x, y } = positionOf(world, trainerOf(world))
      if (passed.has(`${x} ${y} ${way}`)) break
      passed.add(`${x} ${y} ${way}`)
    }
    if (world.pass.stepped) store(world, Travels).steps[world.session]++
  },
})
