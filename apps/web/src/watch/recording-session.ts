import { signal } from '@preact/signals'
import type { RecordedBattle } from '@tallgrass/battle/recording'
import { stage } from '../media.ts'
import { Presenter } from '../play/presenter.ts'
import { RecordedGame } from './recorded-game.ts'

/** How long a turn's last line stays up. */
const BETWEEN_TURNS_MS = 900

/** A recorded battle being watched. */
export class RecordingSession {
  readonly battle: RecordedBattle
  readonly game: RecordedGame
  readonly presenter: Presenter
  /** `stepping` plays to the end of the turn, and then pauses. */
  readonly mode = signal<'playing' | 'stepping' | 'paused'>('paused')
  /** The number of the turn on the screen. */
  readonly turn = signal(0)
  /** These count loops and jumps, so that one which has been overtaken gives up. */
  private loops = 0
  private jumps = 0

  constructor(battle: RecordedBattle) {
    this.battle = battle
    this.game = new RecordedGame(battle)
    this.presenter = new Presenter(this.game)
  }

  get hasEnded(): boolean {
    return this.presenter.prompt.value !== undefined && this.game.isAtEnd
  }

  play(): void {
    this.mode.value = 'playing'
    void (this.hasEnded ? this.jumpTo(0) : this.loop())
  }

  pause(): void {
    this.loops++
    this.mode.value = 'paused'
  }

  /** Finishes the turn that is showing at once, or else plays the next. */
  next(): void {
    if (this.presenter.busy) this.presenter.skip(true)
    else if (!this.game.isAtEnd) {
      if (this.mode.value === 'paused') this.mode.value = 'stepping'
      this.showNext()
      void this.loop()
    }
  }

  back(): void {
    this.pause()
    void this.jumpTo(Math.max(0, this.game.index - 1))
  }

  restart(): void {
    this.mode.value = 'playing'
    void this.jumpTo(0)
  }

  skipToEnd(): void {
    if (this.hasEnded) return
    this.pause()
    void this.jumpTo(this.game.turns.length - 1)
  }

  async close(): Promise<void> {
    this.jumps++
    this.pause()
    await this.presenter.close()
  }

  private async loop(): Promise<void> {
    const loop = ++this.loops
    while (loop === this.loops) {
      await this.presenter.playing
      if (loop !== this.loops) return
      if (this.game.isAtEnd || this.mode.value !== 'playing') return this.pause()
      await stage.timeline.wait(BETWEEN_TURNS_MS)
      if (loop === this.loops) this.showNext()
    }
  }

  private moveTo(index: number): void {
    this.game.index = index
    this.turn.value = this.game.turn.number
  }

  private showNext(): void {
    const { game, presenter } = this
    const before = game.turn.battle
    this.moveTo(game.index + 1)
    const { events, battle } = game.turn
    presenter.status.value = { ...presenter.status.value, battle: { ...before, turn: battle.turn } }
    void presenter.present(events)
  }

  /** Sets the stage as it stood after a turn. Only the opening is played out. */
  private async jumpTo(index: number): Promise<void> {
    const { game, presenter } = this
    const jump = ++this.jumps
    this.loops++
    this.moveTo(index)
    presenter.skip(true)
    await presenter.playing
    if (jump !== this.jumps) return
    presenter.transcript.wipe()
    presenter.battleLog.turns.value = []
    for (const { events, battle } of game.turns.slice(0, index + 1))
      presenter.battleLog.record(events, battle.turn)
    presenter.prompt.value = undefined
    presenter.view.value = game.view()
    void presenter.open()
    if (this.mode.value === 'paused') presenter.skip(true)
    for (const event of index > 0 ? game.turn.events : [])
      if (event.type === 'said') presenter.transcript.add(event)
    await this.loop()
  }
}
