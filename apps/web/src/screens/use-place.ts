import type { Prompt } from '@tallgrass/engine'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { focusablesIn, focusFirst } from '../input/focus.ts'
import type { PlaySession } from '../play/play-session.ts'

interface Place {
  readonly choice: string
  /** Among the screen's choices, for when that one has gone. */
  readonly index: number
}

const placesBySession = new WeakMap<PlaySession, Map<string, Place>>()

function choicesIn(scope: HTMLElement): HTMLElement[] {
  return focusablesIn(scope).filter((control) => control.matches('[data-choice]:not([data-back])'))
}

function controlAt(scope: HTMLElement, place: Place | undefined): HTMLElement | undefined {
  if (!place) return undefined
  const all = choicesIn(scope)
  return (
    all.find(({ dataset }) => dataset.choice === place.choice) ??
    all[Math.min(place.index, all.length - 1)]
  )
}

/** A cursor that waits before an irreversible choice comes back to this one, not to the top. */
function markStart(scope: HTMLElement, control: HTMLElement): void {
  for (const marked of scope.querySelectorAll('[data-first]')) marked.removeAttribute('data-first')
  control.setAttribute('data-first', 'true')
  control.scrollIntoView({ block: 'nearest' })
}

/** The cursor stays on a control that is no choice, such as a tab or a search box. */
function startCursor(scope: HTMLElement, place: Place | undefined): void {
  const active = document.activeElement as HTMLElement
  const isOnTool = focusablesIn(scope).includes(active) && !active.dataset.choice
  const box = scope.querySelector<HTMLElement>('.text-form input') ?? undefined
  const control = controlAt(scope, place)
  if (control) markStart(scope, control)
  focusFirst(scope, box ?? (isOnTool ? active : control))
}

/** Keeps the cursor on its choice from one prompt to the next, and when the screen is opened again. */
export function usePlace<T extends HTMLElement>(
  session: PlaySession,
  name: string,
  prompt: Prompt,
): RefObject<T | null> {
  const ref = useRef<T>(null)
  useLayoutEffect(() => {
    const scope = ref.current as T
    const places = placesBySession.get(session) ?? new Map<string, Place>()
    placesBySession.set(session, places)
    function remember({ target }: Event): void {
      const control = (target as Element).closest<HTMLElement>('[data-choice]')
      const index = control ? choicesIn(scope).indexOf(control) : -1
      if (index >= 0) places.set(name, { choice: control?.dataset.choice ?? '', index })
    }
    const { repeatable } = session
    startCursor(scope, repeatable ? { choice: repeatable, index: 0 } : places.get(name))
    const listening = new AbortController()
    // A click on an irreversible choice moves no focus.
    for (const type of ['focusin', 'click'])
      scope.addEventListener(type, remember, { signal: listening.signal })
    return () => listening.abort()
  }, [session, name, prompt])
  return ref
}
