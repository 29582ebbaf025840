import { signal } from '@preact/signals'
import type { Playback } from '@tallgrass/overworld'
import { stage } from '../media.ts'
import { Presenter } from '../play/presenter.ts'

/** How long a question stays up before the recorded answer is given. */
const THINKING_MS = 700

/** A recorded game being watched. */
export class ReplaySession {
  readonly playback: Playback
  readonly presenter: Presenter
  readonly playing = signal(false)
  readonly position = signal(0)
  /** Counts pauses, so that a loop from before one ends even if play resumes at once. */
  private run = 0

  constructor(playback: Playback) {
    this.playback = playback
    this.presenter = new Presenter(playback.game)
  }

  async play(): Promise<void> {
    const run = ++this.run
    this.playing.value = true
    while (run === this.run && !this.playback.done) {
      const thinks = this.presenter.prompt.value?.kind !== 'map' || this.presenter.busy
      if (thinks) await stage.timeline.wait(THINKING_MS)
      if (run === this.run && !this.presenter.busy) await this.advance()
      // While the timeline is skipping nothing above waits, and the page must still get its frames.
      else await new Promise(requestAnimationFrame)
    }
    if (run === this.run) this.playing.value = false
  }

  pause(): void {
    this.run++
    this.playing.value = false
  }

  /** Pauses, then plays one command, or hurries the one that is showing. */
  step(): void {
    this.pause()
    if (this.presenter.busy) this.presenter.skip(true)
    else void this.advance()
  }

  async close(): Promise<void> {
    this.pause()
    await this.presenter.close()
  }

  private async advance(): Promise<void> {
    const { playback, presenter } = this
    if (playback.done) return
    const wasMenu = presenter.prompt.value?.kind !== 'map'
    const step = playback.step()
    this.position.value = playback.position
    if (!step)
      return void presenter.transcript.add({ text: playback.mismatch ?? '', warning: true })
    const chosen = { type: 'said', text: `> ${step.label}` } as const
    await presenter.present(wasMenu ? [chosen, ...step.events] : step.events)
  }
}
