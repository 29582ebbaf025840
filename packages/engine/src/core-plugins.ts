import { CORE_COMPONENTS } from './components.ts'
import { definePlugin, type Plugin } from './plugin.ts'
import { meetSite } from './systems/meet-site.ts'
import { moveTrainer } from './systems/move-trainer.ts'
import { revealAround } from './systems/reveal-around.ts'
import { routeAnswer } from './systems/route-answer.ts'
import { runEncounters } from './systems/run-encounters.ts'
import { stepSites } from './systems/step-sites.ts'

/** Every game has these, ahead of its campaign's plug-ins. */
export const CORE_PLUGINS: readonly Plugin[] = [
  definePlugin({ id: 'core', components: CORE_COMPONENTS, systems: { input: [routeAnswer] } }),
  definePlugin({ id: 'movement', systems: { movement: [moveTrainer] } }),
  definePlugin({ id: 'reveal', systems: { reveal: [revealAround] } }),
  definePlugin({
    id: 'encounter',
    // In cleanup, an encounter goes on with the outcome of a battle that has just ended.
    systems: { encounter: [meetSite, stepSites, runEncounters], cleanup: [runEncounters] },
  }),
]

/** Runs after all the others, which may have begun an encounter or moved the trainer. */
export const LAST_PLUGIN: Plugin = definePlugin({
  id: 'settle',
  systems: { cleanup: [runEncounters, revealAround] },
})
