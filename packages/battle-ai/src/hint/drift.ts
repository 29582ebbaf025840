import type { Tactics } from '@tallgrass/battle'
import type { Ending } from './forecast.ts'

/**
 * How a real battle's final lead differs from a playout's, in whole Pokémon. Playouts go by habit,
 * where a player who follows hints, a slow strategy and a person all think again every turn.
 */
export interface Drift {
  /** The mean difference, in favour of the side that asked. */
  readonly gain: number
  /** The scale of the logistic scatter around that. */
  readonly spread: number
}

/** For each Pokémon in reserve, against each kind of opponent. docs/hint.md says how they were fitted. */
const AGAINST_QUICK: Drift = { gain: 0.33, spread: 0.09 }
const AGAINST_SLOW: Drift = { gain: -0.14, spread: 0.33 }
const AGAINST_PERSON: Drift = { gain: 0, spread: AGAINST_SLOW.spread }

const SPREAD_WITHOUT_RESERVES = 0.08
/** A win counts as this much more lead, so that a narrow one is still more likely than not. */
const WORTH_OF_A_WIN = 0.2

/** `reserves` counts those of the side that has fewer: the battle has about so many rounds to go. */
export function driftAgainst(opponent: Tactics | undefined, reserves: number): Drift {
  const againstStrategy = opponent?.slow ? AGAINST_SLOW : AGAINST_QUICK
  const { gain, spread } = opponent ? againstStrategy : AGAINST_PERSON
  return { gain: gain * reserves, spread: SPREAD_WITHOUT_RESERVES + spread * reserves }
}

/** The chance of a real win, given one playout. A battle that ends at once has no time to drift. */
export function chanceAfter({ result, lead, turns }: Ending, { gain, spread }: Drift): number {
  if (turns <= 1) return (result + 1) / 2
  return 1 / (1 + Math.exp(-(lead + WORTH_OF_A_WIN * result + gain) / spread))
}
