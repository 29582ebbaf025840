import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from '../ui/button.tsx'
import './dialogs.css'

/** Of the height in view, so that a line or two stay to read on from. */
const PAGE = 0.8

interface ScrollerProps {
  label: string
  startsAtEnd?: boolean
  children: ComponentChildren
}

/** Long text, with buttons that page it, since a gamepad cannot scroll. */
export function Scroller({ label, startsAtEnd, children }: ScrollerProps): JSX.Element {
  const text = useRef<HTMLElement>(null)
  const page = (way: number): void =>
    text.current?.scrollBy(0, way * text.current.clientHeight * PAGE)
  useLayoutEffect(() => {
    // The dialog around it opens after this, and only then does it have a height.
    if (startsAtEnd) queueMicrotask(() => text.current?.scrollTo(0, text.current.scrollHeight))
  }, [startsAtEnd])
  return (
    <div class="scroller">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <section ref={text} aria-label={label} tabIndex={0}>
        {children}
      </section>
      <Button class="up" aria-label="Scroll up" onClick={() => page(-1)} />
      <Button class="down" aria-label="Scroll down" onClick={() => page(1)} />
    </div>
  )
}
