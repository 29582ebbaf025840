import { has, selectAwake } from '../ecs/entities.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { isOver } from '../game/session.ts'
import { ensure } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import { makePrompt } from '../prompt/prompt.ts'
import { Active, activitiesOf, currentActivity, pendingPrompt } from './stack.ts'

/** Throws unless the activities of a restored world form one stack. */
export function checkStack(world: World): void {
  const stack = activitiesOf(world)
  const whole =
    stack.length === selectAwake(world, Active).length &&
    stack.every((entity) => has(world, entity, Active))
  ensure(whole, 'its encounters are mixed up')
  stack.forEach((entity, depth) => {
    const parent = store(world, Active).parent[entity]
    ensure(!parent || stack.includes(parent, depth + 1), 'its encounters are mixed up')
  })
}

/** Throws unless a restored world asks something that a player could answer. */
export function checkQuestion(world: World): void {
  if (isOver(world)) return
  const prompt = pendingPrompt(world)
  ensure((prompt !== undefined) === (currentActivity(world) !== 0), 'its question is missing')
  if (prompt === undefined) return
  ensure(prompt?.kind && Array.isArray(prompt.choices), 'its question is incomplete')
  setupOf(world).core.checkPrompt(makePrompt(prompt.text, prompt.choices, prompt))
}
