import { createGame, type GameOptions, LARGEST_SEED } from '@tallgrass/engine'
import { type GameReport, playGame } from './play-game.ts'
import type { Policy } from './policy.ts'

export interface AutoplayOptions extends GameOptions {
  readonly policy: Policy
  /** The first has `seed`, and each further one the next. */
  readonly games: number
  readonly steps?: number
  onGame?(report: GameReport, seed: number): void
}

export interface AutoplayTotals {
  games: number
  won: number
  lost: number
  stuck: number
  errors: number
  commands: number
  /** How many times each encounter type was met. */
  encounters: Record<string, number>
}

export function autoplay(options: AutoplayOptions): AutoplayTotals {
  const { policy, games, steps, onGame, ...setup } = options
  const outcomes = { won: 0, lost: 0, stuck: 0, error: 0, unfinished: 0 }
  const met = new Map<string, number>()
  let commands = 0
  for (let index = 0; index < games; index++) {
    const seed = (setup.seed + index) % (LARGEST_SEED + 1)
    const report = playGame(createGame({ ...setup, seed }), { policy, seed, steps })
    outcomes[report.outcome]++
    commands += report.commands
    for (const id of report.met) met.set(id, (met.get(id) ?? 0) + 1)
    onGame?.(report, seed)
  }
  const { won, lost, stuck, error: errors } = outcomes
  return { games, won, lost, stuck, errors, commands, encounters: Object.fromEntries(met) }
}
