import { randomStrategy } from '@tallgrass/battle'
import type { PokemonSet } from '@tallgrass/battle/dex'
import { capabilitiesOf } from '@tallgrass/battle/dex'
import { DexError, nameKey, quote } from '@tallgrass/dex'
import { expertStrategy } from './expert.ts'
import {
  aggressiveStrategy,
  type DexStrategy,
  defensiveStrategy,
  easyStrategy,
  normalStrategy,
} from './strategies.ts'

/** The built-in strategies for Mainline and Arena. */
export const STRATEGIES: readonly DexStrategy[] = [
  randomStrategy,
  easyStrategy,
  normalStrategy,
  aggressiveStrategy,
  defensiveStrategy,
  expertStrategy,
]

/** The opponent of a player who has not picked one. */
export const DEFAULT_STRATEGY: DexStrategy = normalStrategy

/** The built-in strategy of that name, in any letter case. It throws for any other name. */
export function findStrategy(name: string): DexStrategy {
  const strategy = STRATEGIES.find(({ id }) => id === nameKey(name))
  if (strategy) return strategy
  const names = STRATEGIES.map(({ id }) => id).join(', ')
  throw new DexError(`No strategy is called ${quote(name)}. Use one of ${names}.`)
}

export function canPlay({ needs }: DexStrategy, set: PokemonSet): boolean {
  return needs === undefined || capabilitiesOf(set).includes(needs)
}

/** Why a team cannot be played this way and what to do about it, or undefined if it can. */
export function strategyProblem(
  strategy: DexStrategy,
  team: readonly PokemonSet[],
): string | undefined {
  const unfit = team.find((set) => !canPlay(strategy, set))
  if (!unfit) return undefined
  const others = STRATEGIES.filter((other) => team.every((set) => canPlay(other, set)))
  return (
    `${unfit.species} cannot use the ${strategy.id} strategy: it holds no ${strategy.needs} move. ` +
    `Choose a Pokémon that can ${strategy.needs}, or one of these strategies: ` +
    `${others.map(({ id }) => id).join(', ')}.`
  )
}

/** Throws what `strategyProblem` finds, as a `DexError`. */
export function checkStrategy(strategy: DexStrategy, team: readonly PokemonSet[]): void {
  const problem = strategyProblem(strategy, team)
  if (problem) throw new DexError(problem)
}
