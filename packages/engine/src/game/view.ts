import type { World } from '../ecs/world.ts'
import { blaming } from '../plugin/faults.ts'
import { setupOf } from '../plugin/setup.ts'
import { isOver } from './session.ts'

/** Read-only state for drawing. A plug-in adds its own part by augmenting this interface. */
export interface View {
  readonly campaign: string
  readonly seed: number
  readonly over: boolean
}

/** The part of the world that a view covers. The core says what it holds, by augmenting this. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be augmented
export interface ViewRange {}

export function viewOf(world: World, range?: ViewRange): View {
  const { core, campaign, plugins } = setupOf(world)
  const game = { campaign: campaign.id, seed: world.origin.seed, over: isOver(world) }
  let view = { ...game, ...core.view(world, range) } as View
  for (const plugin of plugins) {
    if (plugin.view) view = { ...view, ...blaming(plugin.id, () => plugin.view?.(world, view)) }
  }
  return view
}
