import { signal } from '@preact/signals'
import type { GameEvent, Prompt } from '@tallgrass/engine'
import { screenFor } from '../screens/load-screens.ts'
import { settings } from '../storage/settings.ts'
import type { Line, Transcript } from './transcript.ts'

/** Narration of up to so many characters is taken in at a glance. */
const GLANCE = 50
/** A line and the question after it share the box if they have no more characters than this. */
const BOXFUL = 150

/** These would wipe a line away, or draw the eye from it. */
const DISTRACTIONS = new Set<GameEvent['type']>([
  'said',
  'battleStarted',
  'entered',
  'gameOver',
  'evolved',
  'hatched',
  'badgeEarned',
  'faded',
  'credits',
  'cameraMoved',
  'appeared',
  'vanished',
  'emoted',
  'moved',
])

/** The person who plays, for whom talk outside a battle waits. A replay has none. */
export class Reader {
  readonly isAwaited = signal(false)
  private resume: (() => void) | undefined

  get isUnhurried(): boolean {
    return settings.value.text === 'press'
  }

  /** Whether the line just added to the transcript must wait for a press, given what follows it. */
  stopsAt(
    { speaker, text }: Omit<Line, 'id'>,
    later: readonly GameEvent[],
    prompt: Prompt,
    transcript: Transcript,
  ): boolean {
    if (!this.isUnhurried) return false
    // A question stays up through the directions between it and its choices.
    const isLast = !later.some(({ type }) => type === 'said')
    if (isLast && prompt.kind === 'scene' && prompt.text === text) return false
    // A beaten trainer has a last word before a move is offered.
    const isTalk = !!speaker || later.some((event) => event.type === 'said' && event.speaker)
    if (screenFor(prompt) && !(prompt.kind === 'learn' && isTalk)) return false
    if (!speaker && text.length <= GLANCE && transcript.shownLength <= BOXFUL) return false
    if (later.some(({ type }) => DISTRACTIONS.has(type))) return true
    if (prompt.kind === 'map' || prompt.kind === 'over') return false
    return transcript.isNewFace(prompt) || transcript.shownLength + prompt.text.length > BOXFUL
  }

  press(): Promise<void> {
    this.isAwaited.value = true
    return new Promise((resolve) => {
      this.resume = resolve
    })
  }

  goOn(): void {
    this.isAwaited.value = false
    this.resume?.()
  }
}
