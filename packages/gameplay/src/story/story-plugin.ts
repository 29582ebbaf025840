import { definePlugin, type Plugin } from '@tallgrass/engine'
import { Conditions, showSites } from '@tallgrass/overworld'
import { BATTLE_FUNCTIONS } from './directions/battle-functions.ts'
import { STAGE_FUNCTIONS } from './directions/stage-functions.ts'
import { clearStage, Staged, viewStagecraft } from './directions/stagecraft.ts'
import { holds } from './progress/conditions.ts'
import { starterScene } from './starter-scene.ts'

/** Conditions, stage directions and the functions that ink can call. */
export const storyPlugin: Plugin = definePlugin({
  id: 'core:story',
  uses: [starterScene],
  components: [Staged],
  systems: [showSites, clearStage],
  sceneFunctions: [...STAGE_FUNCTIONS, ...BATTLE_FUNCTIONS],
  provides: [Conditions.provide(holds)],
  view: viewStagecraft,
})
