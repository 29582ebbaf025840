import { definePlugin, type Plugin } from '@tallgrass/engine'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { comeAshore } from './come-ashore.ts'
import { ESCAPE_ROPE, thresholds } from './escape-rope.ts'
import { TOWN_MAP, travelMenu } from './fast-travel.ts'
import { REPELS, repelWildlife } from './repel.ts'
import { RUNNING_SHOES, running } from './running.ts'
import { shineLight } from './shine-light.ts'

export const FIELD_ITEMS: readonly ItemDefinition[] = [
  RUNNING_SHOES,
  { id: 'surfboard', key: true, grants: 'surf', hint: 'Walk onto water to ride it' },
  { id: 'power-gloves', key: true, grants: 'push', hint: 'Walk into a boulder to push it' },
  { id: 'lantern', key: true, grants: 'light', hint: 'Lights dark places by itself' },
  TOWN_MAP,
  ESCAPE_ROPE,
  ...REPELS,
]

/** The rules behind `FIELD_ITEMS`. They serve any item that `grants` the same. */
export const gettingAbout: Plugin = definePlugin({
  id: 'core:getting-about',
  uses: [running, travelMenu, thresholds],
  systems: [comeAshore, shineLight, repelWildlife],
})
