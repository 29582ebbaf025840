import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { stage } from '../media.ts'

function reportPanels(dock: HTMLElement | null): void {
  const { css } = stage.scale
  const boxes = [...(dock?.querySelectorAll(':scope > :not(.silent, .tips), .tips > *') ?? [])].map(
    (panel) => panel.getBoundingClientRect(),
  )
  if (!stage.overworld) return
  stage.overworld.panels = boxes.map(({ x, y, width, height }) => ({
    x: x / css,
    y: y / css,
    width: width / css,
    height: height / css,
  }))
}

/** Holds the dialogue and the choices, and tells the camera what they cover. */
export function Dock({ children }: { children: ComponentChildren }): JSX.Element {
  const dock = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const element = dock.current as HTMLElement
    const report = (): void => reportPanels(element)
    const [changes, sizes] = [new MutationObserver(report), new ResizeObserver(report)]
    changes.observe(element, { subtree: true, childList: true, attributeFilter: ['class'] })
    sizes.observe(element)
    sizes.observe(element.parentElement as HTMLElement)
    return () => {
      changes.disconnect()
      sizes.disconnect()
      reportPanels(null)
    }
  }, [])
  return (
    <div class="dock" ref={dock}>
      {children}
    </div>
  )
}
