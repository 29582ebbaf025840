import { type Command, type Game, type GameEvent, type Replay, replayOf } from '@tallgrass/engine'
import { Lookout } from './lookout.ts'
import type { Bot, Policy, Sight } from './policy.ts'
import { random } from './random.ts'

/** How far a replay goes on into a soft-lock. */
const COMMANDS_OF_PROOF = 12

export interface GameReport {
  /** `unfinished` is a sound game whose commands ran out. */
  readonly outcome: 'won' | 'lost' | 'unfinished' | 'stuck' | 'error'
  readonly commands: number
  /** The id of each encounter met, in order. */
  readonly met: readonly string[]
  /** Only for `stuck` and `error`. */
  readonly fault?: { readonly reason: string; readonly error?: unknown; readonly replay: Replay }
}

export interface PlayOptions {
  readonly policy: Policy
  /** The bot's seed. */
  readonly seed: number
  readonly steps?: number
}

function replayUpTo(game: Game, length: number, failed?: Command): Replay {
  const replay = replayOf(game.saveData())
  const commands = [...replay.commands.slice(0, length), ...(failed ? [failed] : [])]
  return { ...replay, commands, marks: replay.marks.slice(0, length) }
}

/**
 * Lets a bot play until it wins, loses, or has had its steps. If that leaves it anywhere but free
 * on the map, random commands that are not counted show whether there is a way out.
 */
export function playGame(game: Game, { policy, seed, steps }: PlayOptions): GameReport {
  const budget = steps ?? policy.steps
  const lookout = new Lookout()
  const [player, prober]: Bot[] = [policy.createBot(seed), random.createBot(seed)]
  const met: string[] = []
  let events: readonly GameEvent[] = game.opening
  let sent = 0
  let command: Command | undefined
  const report = (outcome: GameReport['outcome'], fault?: GameReport['fault']): GameReport => ({
    outcome,
    commands: Math.min(sent, budget),
    met,
    ...(fault && { fault }),
  })

  try {
    for (; ; sent++) {
      const counts = sent <= budget
      const sight: Sight = { prompt: game.prompt(), events, view: (rect) => game.view(rect) }
      for (const event of events) if (counts && event.type === 'met') met.push(event.encounter)
      if (counts && events.some(({ type }) => type === 'won')) return report('won')
      if (sight.prompt.choices.length === 0) return report(counts ? 'lost' : 'unfinished')
      const lock = lookout.inspect(sight)
      if (lock) {
        const replay = replayUpTo(game, sent - lock.age + COMMANDS_OF_PROOF)
        return report('stuck', { reason: lock.reason, replay })
      }
      if (sent >= budget && lookout.isFree(sight)) return report('unfinished')
      command = (sent < budget ? player : prober)(sight)
      lookout.note(sight.prompt, command)
      const result = game.send(command)
      if (!result.ok) {
        throw result.error ?? new Error(`${JSON.stringify(command)} was refused: ${result.reason}`)
      }
      events = result.events
      command = undefined
    }
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error)
    return report('error', { reason, error, replay: replayUpTo(game, sent, command) })
  }
}
