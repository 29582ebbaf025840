import { definePlugin, flagOf, keepFlag, type Plugin, type World } from '@tallgrass/engine'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { isAbleTo } from './abilities.ts'

declare module '@tallgrass/engine' {
  interface View {
    /** The trainer's own steps are shown at a run. A step is one cell all the same. */
    readonly isRunning?: boolean
  }
}

const WALKS = 'field:walks'

function isRunning(world: World): boolean {
  return !flagOf(world, WALKS) && isAbleTo(world, 'run')
}

export const RUNNING_SHOES: ItemDefinition = {
  id: 'running-shoes',
  key: true,
  grants: 'run',
  hint: 'You run wherever you go. Use them to walk again',
  field({ world, say }) {
    say(isRunning(world) ? 'You slow to a walk.' : 'You lace up, and are ready to run.')
    keepFlag(world, WALKS, isRunning(world))
  },
}

export const running: Plugin = definePlugin({
  id: 'core:running',
  view: (world) => (isRunning(world) ? { isRunning: true } : {}),
})
