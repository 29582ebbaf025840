import { HUMAN, type MatchOptions } from '@tallgrass/campaigns/manifests'
import type { Dice } from '@tallgrass/engine'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import type { StandardSet } from '@tallgrass/standard/sets'
import { lineUp, STANDARD, sideName } from '../line-up.ts'
import { levelOf, randomTeamAgainst } from './new-sets.ts'
import { foesOf, membersOf } from './sides.ts'

/** A battle between the chosen teams, with a random one for a side that has none, or between two random ones. */
export function standardMatch(teams: 'chosen' | 'drawn', dice: Dice): MatchOptions {
  const [near, far] = ([0, 1] as const).map((index) => {
    const [own, foes] = [membersOf(index), foesOf(index)]
    const chosen = (): readonly StandardSet[] =>
      own.length > 0 ? own : randomTeamAgainst(foes, dice)
    const team = teams === 'drawn' ? randomStandardTeam(dice) : chosen()
    return {
      name: sideName(lineUp.value, index),
      strategy: index === 0 ? HUMAN : lineUp.value.opponent,
      team: team.map((set) => ({ ...set, level: levelOf(set) })),
    }
  })
  return { rules: STANDARD, sides: [near, far] }
}
