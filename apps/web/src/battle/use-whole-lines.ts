import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** The oldest paragraphs give way until the rest fit. They stay for a screen reader. */
function fit(box: HTMLElement): void {
  const shown = [...box.querySelectorAll<HTMLElement>(':scope > p:not(.sr-only)')]
  if (shown.length === 0) return
  for (const paragraph of shown) paragraph.removeAttribute('data-spilled')
  const { top, height } = box.getBoundingClientRect()
  const { bottom } = shown[shown.length - 1].getBoundingClientRect()
  const highest = Math.max(top, bottom - height) - 1
  const spilled = shown.slice(0, -1).filter((one) => one.getBoundingClientRect().top < highest)
  for (const paragraph of spilled) paragraph.setAttribute('data-spilled', '')
}

/** Keeps a box of paragraphs from showing half of one. */
export function useWholeLines<T extends HTMLElement>(isOn: boolean): RefObject<T | null> {
  const ref = useRef<T>(null)
  useLayoutEffect(() => {
    if (isOn && ref.current) fit(ref.current)
  })
  useLayoutEffect(() => {
    const box = ref.current
    if (!isOn || !box) return
    const refit = (): void => fit(box)
    const observer = new ResizeObserver(refit)
    observer.observe(box)
    document.fonts.addEventListener('loadingdone', refit)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', refit)
    }
  }, [isOn])
  return ref
}
