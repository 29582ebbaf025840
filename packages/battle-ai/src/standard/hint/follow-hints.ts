import type { Action } from '@tallgrass/battle'
import { Dice } from '@tallgrass/engine'
import { BUILT_IN, createScratch, restart, type StandardSet } from '@tallgrass/standard'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import type { HintedBattle } from '../../hint/follow-hints.ts'
import { type StandardTactics, standardTactics } from '../tactics.ts'
import { playRequest } from '../tournament/play-request.ts'
import { buildTeam } from '../tournament/tournament.ts'
import { chancesAgainst, opponentOf } from './win-chances.ts'

export interface StandardTrial {
  readonly opponent: string
  readonly battles: number
  readonly seed: number
  /** Levels taken from each Pokémon of the side that takes the hints. */
  readonly handicap?: number
}

function lowered(sets: readonly StandardSet[], levels: number): StandardSet[] {
  return sets.map((set) => ({ ...set, level: (set.level ?? 100) - levels }))
}

/** Plays random teams of six, always taking the hint. Each pair of teams is traded once. */
export function followStandardHints(trial: StandardTrial): HintedBattle[] {
  const { opponent, battles, seed, handicap = 0 } = trial
  return Array.from({ length: battles }, (_, index) => {
    const dice = new Dice(Dice.stateFor(seed, `hints ${index >> 1}`))
    const pair = [randomStandardTeam(dice), randomStandardTeam(dice)]
    const teams = [lowered(pair[index % 2], handicap), pair[1 - (index % 2)]]
    const sizes = teams.map(({ length }) => length)
    const battle = createScratch(BUILT_IN, sizes, dice.between(0, 2 ** 30) + (index % 2))
    const promises: number[] = []
    // The expert's answer, if the hint has searched for it already.
    let foreseen: Action | undefined
    const takeHint: StandardTactics = (side) => {
      const other = opponentOf(side.foe, opponent)
      foreseen = other.choice
      const chances = chancesAgainst(side, other)
      const best = chances.reduce((most, one) => (one.chance > most.chance ? one : most))
      promises.push(best.chance)
      return best.action
    }
    const oppose: StandardTactics = (side) => foreseen ?? standardTactics(opponent)(side)
    restart(
      battle,
      teams.map((sets) => buildTeam(sets)),
    )
    while (!battle.field.isOver) {
      foreseen = undefined
      playRequest(battle, [takeHint, oppose])
    }
    return { promises, won: battle.winner ? 1 - battle.winner.index : 0.5 }
  })
}
