import { levelOf } from '@tallgrass/gameplay'
import { levelCapOf } from '@tallgrass/gameplay/standard'
import { areaOf } from '@tallgrass/overworld'
import { WILD } from '../explore/roles.ts'
import type { Step } from '../explore/walk.ts'
import { DETOUR, fitnessOf, rest } from './errands.ts'
import { goTo } from './go-to.ts'
import type { Doing, Player } from './player.ts'

const MOST_BATTLES = 10
const WORN_OUT = 0.75

/** Battles wild Pokémon for one level. Without that, a lone starter would never reach the later leaders. */
export function* train(player: Player): Doing {
  const { world } = player
  const level = (): number => levelOf(world, player.party[0])
  const wanted = Math.min(level() + 1, levelCapOf(world) ?? Infinity)
  const country = {
    isGoal: ({ to }: Step) => !!to?.chart.area.properties?.wild,
    isReached: () => !!areaOf(world).properties?.wild,
    longest: DETOUR.needed,
  }
  const quarry = { isGoal: ({ thing }: Step) => WILD.has(thing?.type ?? ''), isLocal: true }
  for (let battles = 0; battles < MOST_BATTLES && level() < wanted; battles++) {
    if (!(yield* goTo(player, country)) || !(yield* goTo(player, quarry))) return
    if (fitnessOf(player) < WORN_OUT) yield* rest(player, DETOUR.needed)
  }
}
