import { advance, decide, TURN_LIMIT } from '@tallgrass/battle'
import type { Build } from '@tallgrass/battle/dex'
import { restart } from '@tallgrass/battle/dex'
import { Dice } from '@tallgrass/engine'
import { drawTeam, prepareTournament, type TournamentOptions } from '../tournament/tournament.ts'
import { winChances } from './win-chances.ts'

export interface HintedBattle {
  /** The best chance on offer at each choice, which is the one that was taken. */
  readonly promises: readonly number[]
  /** 1, 0, or a half for a draw. */
  readonly won: number
}

export interface Trial extends Omit<TournamentOptions, 'strategies'> {
  readonly opponent: string
  /** The level of the side that takes the hints, if it is not the opponent's. */
  readonly ownLevel?: number
}

/** Plays a tournament's random teams, always taking the hint. Each pair of teams is traded once. */
export function followHints({ opponent, ownLevel, ...rest }: Trial): HintedBattle[] {
  const options = { ...rest, strategies: [opponent, opponent] as const }
  const tournament = prepareTournament(options)
  const ownPool = prepareTournament({ ...options, level: ownLevel ?? options.level }).pool
  const { scratch, strategies, seed, battles } = tournament
  const { fight } = scratch

  function drawPair(battle: number, pool: readonly Build[]): Build[][] {
    fight.dice.state = Dice.stateFor(seed, `hints ${Math.floor(battle / 2)}`)
    return [drawTeam({ ...tournament, pool }), drawTeam({ ...tournament, pool })]
  }

  return Array.from({ length: battles }, (_, battle) => {
    const mine = drawPair(battle, ownPool)[battle % 2]
    const theirs = drawPair(battle, tournament.pool)[1 - (battle % 2)]
    restart(scratch, mine, theirs)
    const promises: number[] = []
    while (advance(fight, undefined, strategies[0], TURN_LIMIT)) {
      const chances = winChances(fight, fight.near, strategies[0])
      const best = chances.reduce((most, one) => (one.chance > most.chance ? one : most))
      promises.push(best.chance)
      decide(fight, fight.near, best.action)
    }
    return { promises, won: fight.loser ? Number(fight.loser === fight.far) : 0.5 }
  })
}

/** Some promises beside what came of them, in percent. */
export interface Comparison {
  readonly battles: number
  readonly hints: number
  readonly promised: number
  readonly won: number
}

/** Compares the promises that pass a test. Each is judged by the end of its own battle. */
export function comparePromises(
  battles: readonly HintedBattle[],
  counts: (promise: number, index: number) => boolean,
): Comparison {
  const kept = battles.map(({ promises, won }) =>
    promises.filter(counts).map((promised) => ({ promised, won })),
  )
  const hints = kept.flat()
  const mean = (key: 'promised' | 'won'): number =>
    (100 * hints.reduce((total, hint) => total + hint[key], 0)) / hints.length
  return {
    battles: kept.filter(({ length }) => length > 0).length,
    hints: hints.length,
    promised: mean('promised'),
    won: mean('won'),
  }
}
