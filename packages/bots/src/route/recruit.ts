import { areaOf, visitedAreas } from '@tallgrass/overworld'
import type { Step } from '../explore/walk.ts'
import { HUNTS_A_MAP, wantedKeys } from './clear-map.ts'
import { DETOUR, rest } from './errands.ts'
import { goTo } from './go-to.ts'
import type { Doing, Player } from './player.ts'

/** One loss may be bad luck. */
const FIRST_SETBACK = 2

/**
 * Beaten twice by one trainer, it looks over the last wild map for something that would do better
 * against them. After each further loss it looks one map further back.
 */
export function* recruit(player: Player): Doing {
  const { world, setbacks } = player
  const wilds = visitedAreas(world).filter(({ properties }) => properties?.wild)
  const id = wilds.toReversed()[setbacks - FIRST_SETBACK]?.id
  if (!id) return
  const isThere = yield* goTo(player, {
    isGoal: ({ to }) => to?.chart.area.id === id,
    isReached: () => areaOf(world).id === id,
    longest: DETOUR.needed,
  })
  for (let hunts = 0; isThere && hunts < HUNTS_A_MAP; hunts++) {
    const quarry = wantedKeys(player)
    const isGoal = ({ thing }: Step): boolean => quarry.includes(thing?.key ?? 0)
    if (!(yield* goTo(player, { isGoal, isLocal: true }))) break
  }
  yield* rest(player, DETOUR.needed)
}
