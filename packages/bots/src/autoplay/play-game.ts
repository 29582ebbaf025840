import {
  type Command,
  type Game,
  type GameEvent,
  type LoadOptions,
  type Replay,
  replayOf,
  setupOf,
} from '@tallgrass/engine'
import type { Reached } from '../explore/coverage.ts'
import type { RouteReport } from '../route/policies.ts'
import type { Policy, Sight, Tour, TourPolicy } from './policy.ts'
import { random } from './random.ts'
import { Reloader } from './reloader.ts'
import { SoftLockWatch } from './soft-lock-watch.ts'

/** How far a replay goes on into a soft-lock. */
const COMMANDS_OF_PROOF = 12

/** A copy follows every command of a game of up to so many, and samples a longer one. */
const LONGEST_SHORT_GAME = 20_000

export interface GameReport {
  /** `unfinished` is a sound game whose commands ran out. */
  readonly outcome: 'won' | 'lost' | 'unfinished' | 'stuck' | 'error'
  readonly commands: number
  /** The id of each encounter met, in order. */
  readonly met: readonly string[]
  /** The id of each area visited, in the order of first visits. */
  readonly areas: readonly string[]
  /** With `code`, the game after its last counted command, if that save opens. */
  readonly save?: string
  /** Only from a `TourPolicy`. */
  readonly reached?: Reached
  /** Only from a policy that follows a route. */
  readonly route?: RouteReport
  /** Only for `stuck` and `error`. A game that cannot be saved has no replay. */
  readonly fault?: { readonly reason: string; readonly error?: unknown; readonly replay?: Replay }
}

export interface PlayOptions {
  readonly policy: Policy | TourPolicy
  /** The bot's seed. */
  readonly seed: number
  readonly steps?: number
  /** What opens the game's saves. Given that, the game must also survive saving and loading. */
  readonly code?: LoadOptions
  /** Hears of each area that it enters, with the counts so far. */
  onArea?(id: string, counts: { areas: number; commands: number }): void
}

/** The game's replay without its last `dropped` commands, and with one that failed. */
function replayFor(game: Game, dropped: number, failed?: Command): Replay {
  const replay = replayOf(game.saveData())
  const length = replay.commands.length - dropped
  const commands = [...replay.commands.slice(0, length), ...(failed ? [failed] : [])]
  return { ...replay, commands, marks: replay.marks.slice(0, length) }
}

/** The fault that is being reported may be just this: that the game cannot be saved. */
function ifSavable<T>(make: () => T): T | undefined {
  try {
    return make()
  } catch {
    return undefined
  }
}

function playerOf(game: Game, options: PlayOptions): Pick<Tour, 'next'> & Partial<Tour> {
  const { policy, seed, code } = options
  if ('createBot' in policy) return { next: policy.createBot(seed) }
  return policy.createTour(game, code ?? { campaigns: [game.edit(setupOf).campaign] }, seed)
}

/**
 * Lets a bot play until it wins, loses, is done, or has had its steps. If that leaves it anywhere but free
 * on the map, random commands that are not counted show whether there is a way out.
 */
export function playGame(game: Game, options: PlayOptions): GameReport {
  const { policy, seed, steps, code } = options
  let budget = steps ?? policy.steps
  const watch = new SoftLockWatch()
  const [player, prober] = [playerOf(game, options), random.createBot(seed)]
  const met: string[] = []
  const areas = new Set<string>()
  let events: readonly GameEvent[] = game.opening
  let sent = 0
  let command: Command | undefined
  let reloader: Reloader | undefined
  let save: string | undefined
  let hasWon = false

  function report(outcome: GameReport['outcome'], fault?: GameReport['fault']): GameReport {
    if (outcome !== 'error') save ??= reloader?.save()
    const commands = Math.min(sent, budget)
    const extras = { ...(fault && { fault }), ...(player.reached && { reached: player.reached() }) }
    const route = player.routeReport?.()
    return { outcome, commands, met, areas: [...areas], save, ...extras, ...(route && { route }) }
  }

  try {
    const start = game.view().area
    if (start) areas.add(start.id)
    reloader =
      code && new Reloader(game, code, seed, budget > LONGEST_SHORT_GAME || 'createTour' in policy)
    for (;;) {
      const counts = sent <= budget
      const sight: Sight = { prompt: game.prompt(), events, view: (rect) => game.view(rect) }
      for (const event of counts ? events : []) {
        if (event.type === 'met') met.push(event.encounter)
        if (event.type !== 'entered') continue
        areas.add(event.id)
        options.onArea?.(event.id, { areas: areas.size, commands: sent })
      }
      hasWon ||= counts && events.some(({ type }) => type === 'won')
      if (hasWon && 'createBot' in policy) return report('won')
      if (sight.prompt.choices.length === 0)
        return report(hasWon ? 'won' : counts ? 'lost' : 'unfinished')
      const wanted = sent < budget ? player.next(sight) : undefined
      if (wanted === undefined) budget = Math.min(budget, sent)
      if (sent === budget) save = reloader?.save()
      if (wanted === undefined && player.routeReport?.().gaveUpAt) return report('lost')
      const lock = watch.inspect(sight)
      if (lock) {
        const replay = replayFor(game, lock.age - COMMANDS_OF_PROOF)
        return report('stuck', { reason: lock.reason, replay })
      }
      if (sent >= budget && watch.isFree(sight)) return report(hasWon ? 'won' : 'unfinished')
      const chosen = wanted ?? prober(sight)
      command = chosen
      watch.note(sight.prompt, chosen)
      const result = game.send(chosen)
      if (!result.ok) {
        throw result.error ?? new Error(`${JSON.stringify(chosen)} was refused: ${result.reason}`)
      }
      events = result.events
      command = undefined
      sent++
      reloader?.follow(chosen, events)
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error)
    save ??= ifSavable(() => reloader?.save())
    return report('error', { reason, error, replay: ifSavable(() => replayFor(game, 0, command)) })
  }
}
