import { definePlugin, type Plugin } from '@tallgrass/engine'
import { Battle, Side } from '../core/components.ts'
import { randomStrategy } from '../core/strategy.ts'
import { checkBattle } from './check-battle.ts'
import { runBattle } from './run-battle.ts'
import { Staging, viewBattle } from './staging.ts'

/** The battle system. A campaign lists it, with the rule sets and menus that it uses. */
export const battlePlugin: Plugin = definePlugin({
  id: 'battle',
  uses: [randomStrategy],
  components: [Battle, Side, Staging],
  systems: { battle: [runBattle] },
  view: viewBattle,
  check: checkBattle,
})
