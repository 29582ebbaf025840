import { signal } from '@preact/signals'
import type { Cell, Direction } from '@tallgrass/areas'
import { decidesTurn } from '@tallgrass/battle'
import type { Choice, Command, Prompt, Result, World } from '@tallgrass/engine'
import type { AreaView } from '@tallgrass/overworld'
import { controls } from '../input/controls.ts'
import { presses } from '../input/stray-presses.ts'
import { audio, stage } from '../media.ts'
import type { Autosave } from '../storage/autosave.ts'
import { Hints } from '../thinking/hints.ts'
import { isAt } from './area-edits.ts'
import type { AwaitedGame } from './awaited-game.ts'
import { findPath } from './find-path.ts'
import { loadAhead } from './load-ahead.ts'
import { directionOf, meaningOf } from './meanings.ts'
import { isUneventful } from './motions.ts'
import { Presenter } from './presenter.ts'
import { Reader } from './reader.ts'
import { repeatableAfter, sendRepeatedly } from './send-repeatedly.ts'
import { knownSites } from './surroundings.ts'

/** A press this short is one step, even at a speed at which a step takes less. */
const TAP_MS = 140
/** How many steps farther than it first lay a site is followed. */
const LONGEST_CHASE = 40
const ROLLED_BACK = 'The game is as it was before that answer.'

/** A person's game: turns what they do into commands, and keeps it saved. */
export class PlaySession {
  readonly game: AwaitedGame
  readonly reader = new Reader()
  readonly presenter: Presenter
  readonly autosave: Autosave
  readonly hints: Hints
  /** The controls are on show until then. */
  readonly hasWalked = signal(false)
  /** What the rules last threw. */
  readonly thrown = signal<unknown>(undefined)
  /** What was just bought or sold and is still on offer: pressing again means one more. */
  repeatable: string | undefined
  /** Steps still to take: a tap that came during the last one, or a path that was clicked. */
  private route: Direction[] = []
  /** The key of the site that the route leads to, which may wander off meanwhile. */
  private quarry: number | undefined
  /** The steps left before the chase is given up. */
  private patience = 0
  private pressedAt = 0
  private hasLoadedAhead = false
  private sending = false
  private suspended = false
  private closed = false

  constructor(game: AwaitedGame, autosave: Autosave) {
    this.game = game
    this.autosave = autosave
    this.presenter = new Presenter(game, this.reader)
    this.reader.isAwaited.subscribe((isAwaited) => isAwaited && this.stopWalking())
    this.hints = new Hints(game, this.presenter)
  }

  /** Whether only a deliberate press may pick this choice. */
  isGuarded({ id, irreversible, disabled }: Choice): boolean {
    return Boolean(irreversible) && !disabled && id !== this.repeatable
  }

  /** Returns why the command was refused, if it was. Only a shop takes one several `times`. */
  async send(command: Command, times = 1): Promise<string | undefined> {
    const { game, presenter } = this
    if (presenter.busy || this.sending || this.suspended || this.closed) return undefined
    const asked = game.prompt()
    this.sending = true
    const { isSlow } = game
    const sent = times > 1 ? sendRepeatedly(game, command, times) : game.send(command)
    const answer = isSlow ? presenter.hold(sent) : sent
    const result = await answer.finally(() => {
      this.sending = false
    })
    return this.closed ? undefined : this.show(asked, command, result)
  }

  private show(asked: Prompt, command: Command, result: Result): string | undefined {
    const means = meaningOf(asked, command)
    const stepping = means?.type === 'step'
    if (!result.ok) {
      this.halt()
      if (result.error) console.error(result.error)
      this.thrown.value = result.error
      if (stepping && !result.error) this.bump(means.direction, result.reason)
      else if (result.error)
        this.refuse(`${result.reason} ${ROLLED_BACK}`, typeof command === 'string')
      else this.refuse(result.reason, typeof command === 'string')
      return result.reason
    }
    this.repeatable = repeatableAfter(asked, command, this.game.prompt())
    if (asked.handOver) presses.handOver()
    const plain = stepping && isUneventful(result.events)
    const crossing =
      stepping &&
      this.game.prompt().kind === 'map' &&
      !result.events.some(({ type }) => type === 'said')
    // Not before the command after the first step, so that no download competes with that.
    if (this.hasWalked.peek() && !this.hasLoadedAhead) {
      this.hasLoadedAhead = true
      loadAhead(this.game)
    }
    if (stepping) this.hasWalked.value = true
    else audio.effect('confirm')
    if (result.events.length > 0 || decidesTurn(means)) this.hints.clear()
    if (!plain) this.halt()
    if (!crossing) controls.releaseAll()
    this.autosave.changed(plain)
    void this.presenter.present(result.events).then(() => this.walkOn())
    // The receipt stays up, and waiting for it would swallow the next purchase.
    if (this.repeatable) this.presenter.skip(true)
    return undefined
  }

  /** A fresh press of a direction. One that comes early is kept, and hurries along what does not wait. */
  step(direction: Direction): void {
    if (this.reader.isAwaited.value) return
    this.route = [direction]
    this.quarry = undefined
    this.pressedAt = stage.timeline.elapsed
    if (!this.presenter.prompt.value) this.presenter.skip(!this.reader.isUnhurried)
    this.walkOn()
  }

  /** Walks to the nearest cell that `isGoal` accepts; false if no way there is known. */
  walkTo(area: AreaView, isGoal: (cell: Cell) => boolean): boolean {
    const { trainer } = this.game.view({ x: 0, y: 0, width: 0, height: 0 })
    const path = findPath(area, trainer, isGoal)
    this.route = path ?? []
    this.quarry = path && knownSites(area, trainer).find(isGoal)?.key
    this.patience = this.route.length + LONGEST_CHASE
    if (!path) audio.effect('refuse')
    this.walkOn()
    return path !== undefined
  }

  stopWalking(): void {
    this.halt()
    controls.releaseAll()
  }

  /** Takes no commands while `work` runs, which begins once any that is under way has been played. */
  async suspend(work: () => Promise<void>): Promise<void> {
    this.suspended = true
    while (this.sending) await new Promise((resolve) => setTimeout(resolve, TAP_MS))
    await work().finally(() => {
      this.suspended = false
    })
  }

  /** Makes a change between commands, and shows what comes of it. */
  act(change: (world: World) => void): Promise<void> {
    return this.suspend(async () => {
      this.stopWalking()
      this.presenter.skip(true)
      await this.presenter.playing
      const events = await this.game.act(change)
      this.autosave.changed()
      void this.presenter.present(events)
    })
  }

  async close(): Promise<void> {
    this.closed = true
    this.game.close()
    void this.autosave.flush()
    await this.presenter.close()
  }

  private halt(): void {
    this.route = []
    this.quarry = undefined
  }

  /** Plans the route afresh, to where the site stands now. One that is out of sight is given up. */
  private pursue(key: number): void {
    const { area, trainer } = this.presenter.view.value
    const site = area?.things.find((thing) => thing.key === key)
    const path = area && site && findPath(area, trainer, (cell) => isAt(cell, site))
    if (path) this.route = path
    if (!path?.length || --this.patience < 0) this.quarry = undefined
  }

  private walkOn(): void {
    if (this.presenter.busy || this.sending) return
    const mayBeTap = controls.held && stage.timeline.elapsed - this.pressedAt < TAP_MS
    if (mayBeTap && this.route.length === 0) return void requestAnimationFrame(() => this.walkOn())
    if (this.quarry !== undefined) this.pursue(this.quarry)
    const direction = this.route.shift() ?? controls.held
    const choices = this.presenter.prompt.value?.choices ?? []
    const step = direction && choices.find((choice) => directionOf(choice) === direction)
    if (step) void this.send(step.id)
  }

  private bump(direction: Direction, reason: string): void {
    const { trainer, area } = this.presenter.view.value
    audio.effect('bump')
    stage.overworld?.turn(trainer.key, direction)
    // Among tiles the obstacle is in plain sight, so only a screen reader needs telling.
    this.presenter.transcript.clear()
    this.presenter.transcript.add({ text: reason, warning: true })
    if (area?.style === 'tiles') this.presenter.transcript.clear()
  }

  private refuse(reason: string, inDialogue: boolean): void {
    audio.effect('refuse')
    if (inDialogue) this.presenter.transcript.add({ text: reason, warning: true })
  }
}
