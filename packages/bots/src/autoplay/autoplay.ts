import { type GameOptions, LARGEST_SEED } from '@tallgrass/engine'
import { createGame, loadGame } from '@tallgrass/overworld'
import { type Coverage, coverageOf, type Reached } from '../explore/coverage.ts'
import type { RouteReport } from '../route/policies.ts'
import { type GameReport, type PlayOptions, playGame } from './play-game.ts'
import type { Policy, TourPolicy } from './policy.ts'

export interface AutoplayOptions extends GameOptions, Pick<PlayOptions, 'onArea'> {
  readonly policy: Policy | TourPolicy
  /** The first has `seed`, and each further one the next. */
  readonly games: number
  readonly steps?: number
  /** A save of the campaign to start each game from. The seeds are then the bot's alone. */
  readonly from?: string
  onGame?(report: GameReport, seed: number): void
}

/** With a `TourPolicy` it has the `Coverage` of all its games together. */
export interface AutoplayTotals extends Partial<Coverage> {
  games: number
  won: number
  lost: number
  stuck: number
  errors: number
  commands: number
  /** How many times each encounter type was met. */
  encounters: Record<string, number>
  /** The ids of the areas visited, in the order of first visits. */
  areas: string[]
  /** For each game, with a policy that follows a route. */
  routes?: RouteReport[]
}

export function autoplay(options: AutoplayOptions): AutoplayTotals {
  const { policy, games, steps, from, onGame, onArea, ...setup } = options
  const code = { campaigns: [setup.campaign], plugins: setup.plugins }
  const outcomes = { won: 0, lost: 0, stuck: 0, error: 0, unfinished: 0 }
  const met = new Map<string, number>()
  const areas = new Set<string>()
  const tours: Reached[] = []
  const routes: RouteReport[] = []
  let commands = 0
  for (let index = 0; index < games; index++) {
    const seed = (setup.seed + index) % (LARGEST_SEED + 1)
    const game = from === undefined ? createGame({ ...setup, seed }) : loadGame(from, code)
    const report = playGame(game, { policy, seed, steps, code, onArea })
    outcomes[report.outcome]++
    commands += report.commands
    for (const id of report.met) met.set(id, (met.get(id) ?? 0) + 1)
    for (const id of report.areas) areas.add(id)
    if (report.reached) tours.push(report.reached)
    if (report.route) routes.push(report.route)
    onGame?.(report, seed)
  }
  const { won, lost, stuck, error: errors } = outcomes
  const encounters = Object.fromEntries(met)
  const coverage = tours.length > 0 && coverageOf(tours, [...areas])
  return {
    games,
    won,
    lost,
    stuck,
    errors,
    commands,
    encounters,
    areas: [...areas],
    ...coverage,
    ...(routes.length > 0 && { routes }),
  }
}
