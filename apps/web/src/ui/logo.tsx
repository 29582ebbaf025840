import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'
import { type Finish, letter, loadLetteringFont } from '../stage/lettering.ts'

/** Words as pixel art, as large as their holder has room for. They never change its size. */
export function Logo({ text, finish }: { text: string; finish: Finish }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null)
  useEffect(() => {
    const element = holder.current as HTMLElement
    if (!stage.graphics) return element.replaceChildren(text)
    const observer = new ResizeObserver(async () => {
      await loadLetteringFont()
      const { css } = stage.scale
      const room = { width: element.clientWidth / css, height: element.clientHeight / css }
      const picture = letter(text, finish, room)
      picture.style.width = `${picture.width * css}px`
      element.replaceChildren(picture)
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [text, finish])
  return (
    <>
      <span class="sr-only">{text}</span>
      <span class="logo" ref={holder} aria-hidden="true" />
    </>
  )
}
