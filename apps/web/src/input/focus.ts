import { DIRECTIONS, type Direction } from '@tallgrass/areas'
import { audio } from '../media.ts'
import { type Intent, isDirection } from './controls.ts'
import { isIrreversible, refuseStray, screenArrived } from './stray-presses.ts'

/** How much more a step sideways counts than one in the direction asked for. */
const SIDEWAYS_COST = 3

/** `data-stop` marks text that the cursor visits, which scrolls it into view. */
const CONTROLS = 'button:not(:disabled), input, textarea, [data-stop]'
const STEER = 'steer'

export function focusablesIn(scope: Element): HTMLElement[] {
  const all = scope.querySelectorAll<HTMLElement>(CONTROLS)
  return [...all].filter((element) => element.offsetParent !== null)
}

/** The element marked `data-first`, or else the first control. */
function firstControl(scope: Element): HTMLElement | undefined {
  const all = focusablesIn(scope)
  return (
    all.find((control) => control.matches('[data-first]')) ??
    all.find((control) => !control.matches('[aria-disabled=true]'))
  )
}

/** Gives the focus to what has just appeared, unless a box that is marked `data-unsent` has it. */
export function offerFocus(target: HTMLElement | null, options?: FocusOptions): void {
  if (!document.activeElement?.closest('[data-unsent]')) target?.focus(options)
}

/** Starts a screen's cursor. It waits on the screen itself if it would be on an irreversible choice. */
export function focusFirst(scope: HTMLElement, first = firstControl(scope)): void {
  screenArrived()
  if (!first) return
  const waits = isIrreversible(first)
  if (waits) scope.tabIndex = -1
  offerFocus(waits ? scope : first)
}

/** `data-offered` marks a choice that is pointed at already, and that Confirm takes after a pause. */
function confirm(scope: Element, active: Element, isStray: boolean): void {
  const first = firstControl(scope)
  const offered = scope.querySelector<HTMLElement>('[data-offered]')
  if (active instanceof HTMLButtonElement) active.click()
  else if (active instanceof HTMLInputElement) active.form?.requestSubmit()
  else if (offered && isStray) refuseStray('repeated')
  else if (offered) offered.click()
  else if (first && isIrreversible(first)) refuseStray('unaimed')
  else first?.focus()
}

/** The gap between two spans on one axis; 0 if they overlap. */
function gap(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startB - endA, startA - endB)
}

function nextFocus(
  from: HTMLElement,
  all: readonly HTMLElement[],
  direction: Direction,
): HTMLElement {
  const { x, y } = DIRECTIONS[direction]
  const a = from.getBoundingClientRect()
  const ahead = all.flatMap((element) => {
    const b = element.getBoundingClientRect()
    const along = {
      north: a.top - b.bottom,
      south: b.top - a.bottom,
      east: b.left - a.right,
      west: a.left - b.right,
    }[direction]
    const aside =
      x === 0 ? gap(a.left, a.right, b.left, b.right) : gap(a.top, a.bottom, b.top, b.bottom)
    const offset = x === 0 ? Math.abs(a.left - b.left) : Math.abs(a.top - b.top)
    const inLine = x === 0 || aside === 0
    return along > -4 && inLine
      ? [{ element, cost: along * SIDEWAYS_COST + aside + offset / 100 }]
      : []
  })
  // With nothing that way it goes by reading order, round and round, so every control is reachable.
  const wrapped = all.at((all.indexOf(from) + x + y) % all.length) ?? from
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.element ?? wrapped
}

function nudgeSlider(slider: HTMLInputElement, direction: Direction): void {
  if (direction === 'east') slider.stepUp()
  else slider.stepDown()
  slider.dispatchEvent(new Event('input', { bubbles: true }))
}

/** Offers each step of the cursor, while it is in this element, to `take`. Returns what undoes that. */
export function onSteer(element: HTMLElement, take: (direction: Direction) => boolean): () => void {
  function offer(event: Event): void {
    if (take((event as CustomEvent<Direction>).detail)) event.preventDefault()
  }
  element.addEventListener(STEER, offer)
  return () => element.removeEventListener(STEER, offer)
}

/** Takes left and right from the cursor while it is in this element. Returns what undoes that. */
export function onSideways(element: HTMLElement, step: (by: number) => void): () => void {
  return onSteer(element, (direction) => {
    const { x } = DIRECTIONS[direction]
    if (x !== 0) step(x)
    return x !== 0
  })
}

function isTaken(active: Element, detail: Direction): boolean {
  return !active.dispatchEvent(new CustomEvent(STEER, { detail, bubbles: true, cancelable: true }))
}

/** Works any menu by directions and confirm, the same from a keyboard or a gamepad. */
export function steerFocus(scope: Element, intent: Intent, isStray = true): void {
  // A notice lies outside the menu, and a gamepad has no Tab to reach it by.
  const outside = scope.closest('dialog') ? [] : focusablesIn(document.body)
  const notices = outside.filter((control) => control.closest('.notice, .notice-fold'))
  const own = focusablesIn(scope).filter((control) => !control.matches('[data-off-cursor]'))
  const all = [...new Set([...own, ...notices])]
  const active = document.activeElement as HTMLElement
  if (intent === 'confirm') confirm(scope, active, isStray)
  if (!isDirection(intent)) return
  audio.effect('cursor')
  if (isTaken(active, intent)) return
  const isSlider = active instanceof HTMLInputElement && active.type === 'range'
  if (isSlider && DIRECTIONS[intent].x !== 0) nudgeSlider(active, intent)
  else (all.includes(active) ? nextFocus(active, all, intent) : firstControl(scope))?.focus()
}
