import { Battle, currentFight, randomStrategy, Side, Staging } from '@tallgrass/battle'
import { definePlugin, type Plugin, RecordedBattles } from '@tallgrass/engine'
import { Keeping } from '@tallgrass/pokemon'
import { Creatures } from '../creatures/creature-rules.ts'
import { checkBattle } from './check-battle.ts'
import { BATTLES } from './run-battle.ts'
import { viewBattle } from './view-battle.ts'

/** The battle system. A campaign lists it, with the rule sets and menus that it uses. */
export const battlePlugin: Plugin = definePlugin({
  id: 'battle',
  uses: [randomStrategy],
  components: [Battle, Side, Staging],
  activities: [BATTLES],
  provides: [
    Keeping.provide((world, pokemon) => Creatures.of(world).keep(world, pokemon)),
    RecordedBattles.provide({
      begins: 'battleStarted',
      ends: 'battleEnded',
      isUnderWay: (world) => currentFight(world) !== undefined,
      trim: ({ battle }) => ({ battle }),
    }),
  ],
  view: viewBattle,
  check: checkBattle,
})
