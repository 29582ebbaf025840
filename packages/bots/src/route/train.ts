import { isBeaten, levelOf } from '@tallgrass/gameplay'
import { levelCapOf } from '@tallgrass/gameplay/standard'
import { areaOf, visitedAreas } from '@tallgrass/overworld'
import { WILD } from '../explore/roles.ts'
import type { Step } from '../explore/walk.ts'
import { DETOUR, fitnessOf, rest } from './errands.ts'
import { goTo } from './go-to.ts'
import type { Doing, Player } from './player.ts'

const MOST_BATTLES = 20
const WORN_OUT = 0.75

/** The maps with wild Pokémon that it knows; if it can, only those with no trainer left to beat. */
function groundsOf({ world }: Player): string[] {
  const wilds = visitedAreas(world).filter(({ properties }) => properties?.wild)
  const quiet = wilds.filter(({ objects }) =>
    objects.every(
      ({ type, properties }) => type !== 'trainer' || isBeaten(world, `${properties?.name}`),
    ),
  )
  return (quiet.length > 0 ? quiet : wilds).map(({ id }) => id)
}

/** Battles wild Pokémon for one level. Without that, a lone starter would never reach the later leaders. */
export function* train(player: Player): Doing {
  const { world } = player
  const level = (): number => levelOf(world, player.party[0])
  const wanted = Math.min(level() + 1, levelCapOf(world) ?? Infinity)
  const grounds = groundsOf(player)
  const country = {
    isGoal: ({ to }: Step) => grounds.includes(to?.chart.area.id ?? ''),
    isReached: () => grounds.includes(areaOf(world).id),
  }
  const quarry = { isGoal: ({ thing }: Step) => WILD.has(thing?.type ?? ''), isLocal: true }
  for (let battles = 0; battles < MOST_BATTLES && level() < wanted; battles++) {
    const { wipeOuts } = player
    const hasFought = (yield* goTo(player, country)) && (yield* goTo(player, quarry))
    if (!hasFought && player.wipeOuts === wipeOuts) return
    if (fitnessOf(player) < WORN_OUT) yield* rest(player, DETOUR.needed)
  }
}
