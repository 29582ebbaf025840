/** WCAG's limit: no more than three flashes in any second. */
const MOST_FLASHES = 3
const WINDOW_MS = 1000

/**
 * Whatever lights up and goes out again asks here first. A flash counts until a second after its
 * end, so no second holds any part of a fourth.
 */
export class FlashGate {
  private flashes: { endedAt: number }[] = []
  private readonly now: () => number

  /** `now` must not run faster than real time. */
  constructor(now: () => number) {
    this.now = now
  }

  /**
   * Returns the function that ends the flash, or nothing if it must not be shown. A lesser one
   * gives `spare`: how many places it leaves for others.
   */
  begin(spare = 0): (() => void) | undefined {
    this.flashes = this.flashes.filter(({ endedAt }) => this.now() - endedAt <= WINDOW_MS)
    if (this.flashes.length + spare >= MOST_FLASHES) return undefined
    const flash = { endedAt: Number.POSITIVE_INFINITY }
    this.flashes.push(flash)
    return () => {
      flash.endedAt = this.now()
    }
  }

  /** Whether a flash of this length may be shown now. It is counted if so. */
  allows(ms: number): boolean {
    if (!this.begin()) return false
    this.flashes[this.flashes.length - 1].endedAt = this.now() + ms
    return true
  }
}
