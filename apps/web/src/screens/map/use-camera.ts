import type { Cell, Rect } from '@tallgrass/areas'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Aim, Camera, openingAim } from './camera.ts'
import { useGestures } from './use-gestures.ts'
import { useSize } from './use-size.ts'

interface CameraControls {
  readonly camera: Camera
  zoomBy(steps: number): void
  show(point: Cell): void
}

/** Scrolls an element over the picture. Until the player moves it, it holds the cursor and the goal. */
export function useCamera(
  view: RefObject<HTMLElement | null>,
  bounds: Rect,
  cursor: Cell,
  goal: Cell | undefined,
): CameraControls {
  const size = useSize(view)
  const [aim, setAim] = useState<Aim>()
  const opening = openingAim(bounds, size, goal ? [cursor, goal] : [cursor])
  // Several moves can come before the next render, and each starts from the one before.
  const latest = useRef<Camera>(null as never)
  const camera = new Camera(bounds, size, aim ?? opening)
  latest.current = camera

  function turnTo(next: Aim): void {
    latest.current = new Camera(bounds, size, next)
    setAim(next)
  }

  function zoom(steps: number, about?: Cell): void {
    const now = latest.current
    const fixed = about ? now.toPicture(about) : now.sees(cursor) ? cursor : now.panned(0, 0)
    turnTo(now.zoomed(steps, fixed))
  }

  useGestures(view, { pan: (x, y) => turnTo(latest.current.panned(x, y)), zoom })

  useLayoutEffect(() => {
    const element = view.current as HTMLElement
    element.scrollTo(camera.scroll.x, camera.scroll.y)
    const [left, top] = [element.scrollLeft, element.scrollTop]
    /** The browser scrolls by itself too, as for a screen reader. */
    function follow(): void {
      const [x, y] = [element.scrollLeft - left, element.scrollTop - top]
      const isResized = element.clientWidth !== size.width || element.clientHeight !== size.height
      if ((x || y) && !isResized) turnTo(camera.panned(x, y))
    }
    element.addEventListener('scroll', follow)
    return () => element.removeEventListener('scroll', follow)
  })

  function show(point: Cell): void {
    const isOpening = point === cursor && !aim
    if (size.width > 0 && !isOpening) turnTo(latest.current.showing(point))
  }

  return { camera, zoomBy: zoom, show }
}
