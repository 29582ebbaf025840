import { type Direction, neighbour, TERRAIN } from '@tallgrass/areas'
import { pendingPrompt } from './activity.ts'
import type { World } from './ecs/world.ts'
import { terrainAt } from './map/grid.ts'
import { positionOf } from './map/placement.ts'
import { COMPASS, stepFrom } from './map/walking.ts'
import type { MapAction } from './plugin.ts'
import type { Choice, Prompt } from './prompt.ts'
import { isOver, trainerOf } from './session.ts'
import { setupOf } from './setup.ts'

function stepChoice(world: World, direction: Direction): Choice {
  const label = direction[0].toUpperCase() + direction.slice(1)
  const choice: Choice = { id: direction, label, means: { type: 'step', direction } }
  const from = positionOf(world, trainerOf(world))
  if (stepFrom(world, from, direction)) return choice
  const ahead = TERRAIN[terrainAt(world, neighbour(from, direction)) ?? '']
  const disabled = ahead ? `The way is blocked: ${ahead.name}.` : 'That is the edge of the map.'
  return { ...choice, disabled }
}

function actionChoice(action: MapAction): Choice {
  const { id, label, irreversible, means = id === 'quit' ? { type: 'quit' } : undefined } = action
  return { id, label, ...(irreversible && { irreversible }), ...(means && { means }) }
}

/** What the game asks now. Working it out changes nothing. */
export function currentPrompt(world: World): Prompt {
  if (isOver(world)) return { kind: 'over', text: 'Game over', choices: [] }
  const pending = pendingPrompt(world)
  if (pending) return pending
  const actions = [...setupOf(world).actions.values()].map(actionChoice)
  const steps = COMPASS.map((direction) => stepChoice(world, direction))
  return { kind: 'map', text: 'Where to?', choices: [...steps, ...actions] }
}
