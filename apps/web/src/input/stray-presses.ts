// The one rule for choices that cannot be undone: only a deliberate press takes them. The cursor
// never starts on one, Back never picks one, and any other press must not be a mere repeat.
import { signal } from '@preact/signals'
import { audio } from '../media.ts'
import { PressHistory } from './press-history.ts'

const NOTE_MS = 2500
const NOTES = {
  unaimed: 'This cannot be undone. Pick with the arrows, then confirm.',
  repeated: 'This cannot be undone, so wait a moment and press again.',
}

export const presses = new PressHistory()

/** Why the last press did nothing, for a moment. */
export const strayNote = signal('')

let noteTimer: number | undefined
/** The press of a mouse or finger that has not become a click yet. */
let pointerPress: { stray: boolean } | undefined

export function refuseStray(why: keyof typeof NOTES): void {
  audio.effect('refuse')
  strayNote.value = NOTES[why]
  clearTimeout(noteTimer)
  noteTimer = window.setTimeout(() => {
    strayNote.value = ''
  }, NOTE_MS)
}

/** Whether an element is, or lies in, a `Button` that is `irreversible`. */
export function isIrreversible(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('[data-irreversible]') !== null
}

/** A mouse or finger left on the last screen's choice must not light up what now lies there. */
function allowHover(allowed: boolean): void {
  document.documentElement.toggleAttribute('data-pointing', allowed)
}

/** Whatever was pressed until now was meant for the screen before. */
export function screenArrived(): void {
  presses.screenArrived(performance.now())
  strayNote.value = ''
  allowHover(false)
  if (pointerPress) pointerPress.stray = true
}

function onClick(event: MouseEvent): void {
  const { target, detail } = event
  // A click by the keyboard or a screen reader has no count, and comes from where the cursor is.
  const stray = detail > 0 && pointerPress?.stray && isIrreversible(target)
  const doubled = detail === 2 && target instanceof Element && target.closest('[data-again]')
  pointerPress = undefined
  if (!stray && !doubled) return
  event.stopPropagation()
  refuseStray('repeated')
}

export function watchPointer(): void {
  addEventListener('pointermove', ({ pointerType, x, y }) => {
    if (pointerType !== 'mouse') return
    presses.mouseMoved({ x, y })
    allowHover(true)
  })
  addEventListener(
    'pointerdown',
    ({ x, y }) => {
      pointerPress = { stray: presses.press(performance.now(), { x, y }) }
    },
    true,
  )
  addEventListener('pointercancel', () => {
    pointerPress = undefined
  })
  // A refused click must not leave the cursor there for the next key.
  addEventListener('mousedown', (event) => isIrreversible(event.target) && event.preventDefault())
  addEventListener('click', onClick, true)
}
