import { type Direction, neighbour } from '@tallgrass/areas'
import { type Choice, type Prompt, setupOf, type World } from '@tallgrass/engine'
import { trainerOf } from '@tallgrass/pokemon'
import { type MapAction, mapActionsOf } from '../systems/run-map-action.ts'
import { siteAcrossCounter } from '../things/counters.ts'
import { positionOf } from '../things/placement.ts'
import { COMPASS, trainerStep } from '../things/walking.ts'
import { terrainKindAt } from '../tiles/grid.ts'

declare module '@tallgrass/engine' {
  interface MeaningKinds {
    step: { direction: Direction }
  }
}

function stepChoice(world: World, direction: Direction): Choice {
  const label = direction[0].toUpperCase() + direction.slice(1)
  const choice: Choice = { id: direction, label, means: { type: 'step', direction } }
  const from = positionOf(world, trainerOf(world))
  if (trainerStep(world, direction) || siteAcrossCounter(world, direction)) return choice
  const ahead = terrainKindAt(world, neighbour(from, direction))
  const disabled = ahead ? `The way is blocked: ${ahead.name}.` : 'That is the edge of the map.'
  return { ...choice, disabled }
}

function actionChoice(action: MapAction): Choice {
  const { id, label, irreversible, means = id === 'quit' ? { type: 'quit' } : undefined } = action
  return { id, label, ...(irreversible && { irreversible }), ...(means && { means }) }
}

/** What the game asks on the map. */
export function askWhereTo(world: World): Prompt {
  const actions = [...mapActionsOf(setupOf(world)).values()]
    .filter((action) => action.when?.(world) ?? true)
    .map(actionChoice)
  const steps = COMPASS.map((direction) => stepChoice(world, direction))
  return { kind: 'map', text: 'Where to?', choices: [...steps, ...actions] }
}
