import type { ReadonlySignal, Signal } from '@preact/signals'
import type { ComponentChildren } from 'preact'

/** Real time, since a toast holds nothing up and is there to be read. */
const TOAST_MS = 4500
/** One that a fade cuts off with less than this left has been read. */
const LEAST_MS = 1500

interface Toast {
  readonly content: ComponentChildren
  readonly ms: number
}

/** Shows news in one place, for a while. While the picture is faded out, it waits in line. */
export class Toasts {
  private readonly place: Signal<ComponentChildren>
  private readonly isFaded: ReadonlySignal<boolean>
  private readonly waiting: Toast[] = []
  private shown: { content: ComponentChildren; until: number } | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(place: Signal<ComponentChildren>, isFaded: ReadonlySignal<boolean>) {
    this.place = place
    this.isFaded = isFaded
    isFaded.subscribe((is) => (is ? this.putOff() : this.showNext()))
  }

  /** It takes the place of the one on show, unless others are waiting. */
  add(content: ComponentChildren): void {
    const mustWait = this.isFaded.peek() || this.waiting.length > 0
    this.waiting.push({ content, ms: TOAST_MS })
    if (!mustWait) this.showNext()
  }

  private showNext(): void {
    this.hide()
    const next = this.waiting.shift()
    if (!next) return
    this.shown = { content: next.content, until: Date.now() + next.ms }
    this.place.value = next.content
    this.timer = setTimeout(() => this.showNext(), next.ms)
  }

  private putOff(): void {
    const { content, until = 0 } = this.shown ?? {}
    const ms = until - Date.now()
    if (ms >= LEAST_MS && this.place.peek() === content) this.waiting.unshift({ content, ms })
    this.hide()
  }

  /** Something else may have taken the place since. */
  private hide(): void {
    clearTimeout(this.timer)
    if (this.shown && this.place.peek() === this.shown.content) this.place.value = undefined
    this.shown = undefined
  }
}
