import { definePlugin, type Plugin } from '@tallgrass/engine'
import { Keeping } from '@tallgrass/pokemon'
import { Battle, Side } from '../core/components.ts'
import { randomStrategy } from '../core/strategy.ts'
import { checkBattle } from './check-battle.ts'
import { Creatures } from './creatures.ts'
import { BATTLES } from './run-battle.ts'
import { Staging, viewBattle } from './staging.ts'

/** The battle system. A campaign lists it, with the rule sets and menus that it uses. */
export const battlePlugin: Plugin = definePlugin({
  id: 'battle',
  uses: [randomStrategy],
  components: [Battle, Side, Staging],
  activities: [BATTLES],
  provides: [Keeping.provide((world, pokemon) => Creatures.of(world).keep(world, pokemon))],
  view: viewBattle,
  check: checkBattle,
})
