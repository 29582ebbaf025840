import { clearPrompt, currentActivity } from '../activity.ts'
import { Active } from '../components.ts'
import { store } from '../ecs/stores.ts'
import type { World } from '../ecs/world.ts'
import { setupOf } from '../setup.ts'

/** Gives the command to the activity that asked for it, or runs the map action that it names. */
export function routeAnswer(world: World): void {
  const { answer, typed, onMap } = world.pass
  if (onMap) {
    setupOf(world).actions.get(answer)?.run(world)
  } else if (currentActivity(world)) {
    const active = store(world, Active)
    active.answer[currentActivity(world)] = answer
    active.typed[currentActivity(world)] = Number(typed)
    clearPrompt(world)
  }
}
