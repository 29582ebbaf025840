import type { Ending } from '../search/playouts.ts'

/** How a real battle's final lead differs from a playout's, in whole Pokémon. */
export interface Drift {
  /** The mean difference for each Pokémon in reserve, in favour of the side that asked. */
  readonly gain: number
  /** The scale of the logistic scatter around that: with no reserves, and more for each. */
  readonly spread: number
  readonly widening: number
}

/** docs/standard-opponents.md says how they were fitted. */
export const AGAINST_QUICK: Drift = { gain: 0.08, spread: 0.28, widening: 0.23 }
export const AGAINST_EXPERT: Drift = { gain: -0.01, spread: 0.43, widening: 0.21 }
export const AGAINST_PERSON: Drift = { ...AGAINST_EXPERT, gain: 0 }

/** The chance of a real win, given one playout. `reserves` counts those of the side that has fewer. */
export function chanceAfter({ lead, settled }: Ending, drift: Drift, reserves: number): number {
  const spread = drift.spread + drift.widening * reserves
  return settled ?? 1 / (1 + Math.exp(-(lead + drift.gain * reserves) / spread))
}
