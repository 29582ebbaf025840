// What a game's plug-ins add to the Standard rules, and the battle that they are in.
import type { Fight } from '@tallgrass/battle'
import {
  type Entity,
  type Plugin,
  perSetup,
  type Setup,
  setupOf,
  type World,
} from '@tallgrass/engine'
import { catalogueWith } from '../built-in.ts'
import type { Catalogue } from '../define/catalogue.ts'
import type { Definition } from '../define/define.ts'
import { buildStandard, spawnStandard } from '../program/build.ts'
import type { StandardSet } from '../sets/set.ts'
import { StandardBattle } from '../state/battle.ts'
import { readBattle } from '../state/refresh.ts'
import type { BattleSide } from '../state/side.ts'

export function isDefinition(plugin: Plugin): plugin is Definition {
  return 'defines' in plugin
}

/** The built-in moves, abilities and items, and those of a game's plug-ins. */
export const catalogueIn: (setup: Setup) => Catalogue = perSetup(({ plugins }) =>
  catalogueWith(plugins.filter(isDefinition)),
)

/** All that `defineBattleHooks` made among a game's plug-ins, for `startBattle(world, { hooks })`. */
export function battleHooksOf(world: World): Plugin[] {
  return setupOf(world).plugins.filter((plugin) => isDefinition(plugin) && plugin.isBattleHooks)
}

/** A new Pokémon for the Standard rules, owned by nobody. A fault in the set throws. */
export function spawnStandardPokemon(world: World, set: StandardSet): Entity {
  return spawnStandard(world, buildStandard(set, catalogueIn(setupOf(world))))
}

/** A handle that has yet to be opened or read. */
export function handleOn(fight: Fight): StandardBattle {
  return new StandardBattle(fight.world, fight, catalogueIn(setupOf(fight.world)))
}

/** A game's Standard battle as it stands. */
export function standardBattleOf(fight: Fight): StandardBattle {
  const battle = handleOn(fight)
  readBattle(battle)
  return battle
}

export function standardSideOf(fight: Fight, side: Entity): BattleSide {
  return standardBattleOf(fight).sides[side === fight.near ? 0 : 1]
}
