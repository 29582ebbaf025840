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
    const active = document.activeElement
    const isTyping = active instanceof HTMLInputElement && scope.contains(active)
    if (!isTyping) focusFirst(scope, controlAt(scope, places.get(name)))
    function remember({ target }: Event): void {
      const index = choicesIn(scope).indexOf(target as HTMLElement)
      const { choice } = (target as HTMLElement).dataset
      if (choice && index >= 0) places.set(name, { choice, index })
    }
    scope.addEventListener('focusin', remember)
    return () => scope.removeEventListener('focusin', remember)
  }, [session, name, prompt])
  return ref
}
