/** A place on the screen, in CSS pixels. */
export interface Spot {
  readonly x: number
  readonly y: number
}

/** What picks a choice without the cursor: a digit, or the place of a click or tap. */
export type Aim = number | Spot

/** Longer than a double-click, and about what it takes to read a new menu. */
const SHORTEST_PAUSE_MS = 600
/** Presses further apart than this are no rhythm, and a rest this long is always a pause. */
const LONGEST_PAUSE_MS = 1500
/** For someone who keeps a rhythm, a pause lasts this many of their beats. */
const BEATS_A_PAUSE = 1.5
/** More than a mashing finger wanders, and less than from one button to the next. */
const SAME_SPOT_PX = 32
const PRESSES_KEPT = 6

interface Press {
  readonly aim: Aim
  readonly at: number
}

function isSameAim(a: Aim, b: Aim): boolean {
  if (typeof a === 'number' || typeof b === 'number') return a === b
  return Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT_PX
}

function pauseAfter(presses: readonly Pick<Press, 'at'>[]): number {
  const beats = presses
    .slice(1)
    .map(({ at }, index) => at - presses[index].at)
    .filter((beat) => beat < LONGEST_PAUSE_MS)
  const pause = Math.max(SHORTEST_PAUSE_MS, ...beats.map((beat) => beat * BEATS_A_PAUSE))
  return Math.min(pause, LONGEST_PAUSE_MS)
}

/** Tells a press that is aimed at this screen from one that only repeats what went before. */
export class PressHistory {
  private presses: Press[] = []
  private confirms: Pick<Press, 'at'>[] = []
  /** When the player last pressed anything or the screen changed, whichever is later. */
  private calmSince = 0
  private lastWasAimed = false
  private mouse: Spot | undefined
  /** Where the mouse lay when the screen arrived, until it moves away. */
  private resting: Spot | undefined

  screenArrived(now: number): void {
    this.calmSince = now
    this.resting = this.mouse
  }

  /** Moving the mouse away is deliberate, so coming back to a place is too. */
  mouseMoved(to: Spot): void {
    this.mouse = to
    if (this.resting && !isSameAim(this.resting, to)) this.resting = undefined
    this.presses = this.presses.filter(({ aim }) => typeof aim === 'number' || isSameAim(aim, to))
  }

  /** Notes a press, and returns whether it is stray: aimed as before, with no pause between. */
  press(now: number, aim?: Aim): boolean {
    const calm = now - this.calmSince
    this.calmSince = now
    this.lastWasAimed = aim !== undefined
    if (aim === undefined) return false
    const alike = this.presses.filter((press) => isSameAim(press.aim, aim))
    const paused = calm >= pauseAfter(alike)
    const repeats = alike.length > 0 || (this.resting !== undefined && isSameAim(this.resting, aim))
    this.presses = [...(paused ? alike : this.presses), { aim, at: now }].slice(-PRESSES_KEPT)
    return repeats && !paused
  }

  /** Notes a Confirm, and returns whether it is stray. It has no aim, so only a pause speaks for it. */
  confirm(now: number): boolean {
    const paused = now - this.calmSince >= pauseAfter(this.confirms)
    this.confirms = [...this.confirms, { at: now }].slice(-PRESSES_KEPT)
    this.press(now)
    return !paused
  }

  /** The last press only pointed at a choice, so the next in its place is no repeat. */
  forgetLast(): void {
    this.presses = this.presses.slice(0, -1)
  }

  /** Another player takes over, and must not learn from a refusal what the last one pressed. */
  handOver(): void {
    this.presses = this.lastWasAimed ? this.presses.slice(-1) : []
  }
}
