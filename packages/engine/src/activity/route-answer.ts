import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { defineSystem } from '../schedule/system.ts'
import { Active, clearPrompt, currentActivity, pendingPrompt } from './stack.ts'

/** Takes the question down, and leaves the current activity this answer. */
export function giveAnswer(world: World, answer: string, typed = false): void {
  const active = store(world, Active)
  active.answer[currentActivity(world)] = answer
  active.typed[currentActivity(world)] = Number(typed)
  clearPrompt(world)
}

const isAsking = (world: World): boolean => pendingPrompt(world) !== undefined

/** Gives the command to the activity that asked for it. */
export const routeAnswer = defineSystem({
  name: 'routeAnswer',
  phase: 'input',
  when: isAsking,
  run: (world) => giveAnswer(world, world.pass.answer, world.pass.typed),
})
