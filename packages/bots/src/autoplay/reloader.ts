import {
  type Command,
  Dice,
  type Game,
  type GameEvent,
  type LoadOptions,
  type Plugin,
  type Prompt,
  type Result,
} from '@tallgrass/engine'
import { loadGame } from '@tallgrass/overworld'
import { addedPlugins, blame, ownerOf } from './blame.ts'
import { differenceOf } from './difference.ts'

/** The most commands between two reloads. */
const LONGEST_INTERVAL = 500
/** After its first commands, a copy that samples follows this many in each round, and whatever is new. */
const SAMPLING = { first: 2000, followed: 100, round: 1000 }

/**
 * Keeps a copy of a game, which is saved and loaded as play goes on, and is sent the same commands.
 * The game itself is never reloaded, so whatever a save drops shows as soon as it matters.
 */
export class Reloader {
  private readonly game: Game
  private readonly code: LoadOptions
  private readonly added: readonly Plugin[]
  private readonly dice: Dice
  private readonly seen = new Set<string>()
  private copy: Game
  private prompt: Prompt
  private countdown = 0
  private readonly samples: boolean
  private commands = 0
  /** The copy rests after this command. */
  private followsUntil = SAMPLING.first
  /** The encounter type met last, or the last choice made on the map. */
  private activity = ''

  /** `samples` is for a long game, which would take twice the time if the copy played all of it. */
  constructor(game: Game, code: LoadOptions, seed: number, samples = false) {
    this.samples = samples
    this.game = game
    this.code = code
    this.added = addedPlugins(code)
    this.dice = new Dice(Dice.stateFor(seed, 'reloads'))
    this.prompt = game.prompt()
    this.copy = game
    this.reload(game)
  }

  /** Call it after each command that the game took. It throws if the copy turns out differently. */
  follow(command: Command, events: readonly GameEvent[]): void {
    if (this.prompt.kind === 'map') this.activity = String(command)
    for (const event of events) if (event.type === 'met') this.activity = event.encounter
    this.prompt = this.game.prompt()
    const situation = this.situationAfter(command)
    if (this.samples && ++this.commands > this.followsUntil) this.rest(situation)
    else this.repeat(command, events, situation)
  }

  private repeat(command: Command, events: readonly GameEvent[], situation: string): void {
    const result = this.copy.send(command)
    if (!result.ok) throw this.refusal(result)
    this.compare(
      { events, prompt: this.prompt },
      { events: result.events, prompt: this.copy.prompt() },
    )

    if (--this.countdown <= 0 || !this.seen.has(situation)) this.reload(this.copy)
    this.seen.add(situation)
  }

  /** The game's own save, once it is known to open. */
  save(): string {
    if (this.commands <= this.followsUntil) this.compareViews()
    return this.reload(this.game)
  }

  private rest(situation: string): void {
    if (this.seen.has(situation) && this.commands % SAMPLING.round !== 0) return
    this.seen.add(situation)
    this.followsUntil = this.commands + SAMPLING.followed
    this.reload(this.game)
  }

  /** An author's plug-in gets a reload after each kind of answer, and not just each kind of prompt. */
  private situationAfter(command: Command): string {
    const answer = typeof command === 'string' ? command.replace(/\d+/g, '') : 'text'
    return `${this.activity} ${this.prompt.kind} ${ownerOf(this.added, this.activity) ? answer : ''}`
  }

  private reload(source: Game): string {
    this.countdown = this.dice.between(1, LONGEST_INTERVAL)
    let save: string
    try {
      save = source.save()
      this.copy = loadGame(save, this.code)
    } catch (error) {
      throw this.fault(`A save made here would not open. ${(error as Error).message}`, error)
    }
    this.compare({ prompt: this.prompt }, { prompt: this.copy.prompt() })
    this.compareViews()
    return save
  }

  private compareViews(): void {
    this.compare({ view: this.game.view() }, { view: this.copy.view() })
  }

  private compare(played: object, reloaded: object): void {
    const difference = differenceOf(played, reloaded)
    if (!difference) return
    const advice = 'Keep what it remembers in its state, as plain data, and roll with "roll".'
    throw this.fault(`The game differs once it is saved and loaded: ${difference}. ${advice}`)
  }

  private refusal({ reason, error }: Extract<Result, { ok: false }>): Error {
    const cause = error?.cause instanceof Error ? error.cause.message : reason
    return this.fault(`A command fails once the game is saved and loaded: ${cause}`, error)
  }

  private fault(message: string, cause?: unknown): Error {
    return blame(this.added, this.activity, message, cause)
  }
}
