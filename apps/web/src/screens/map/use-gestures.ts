import { type Cell, DIRECTIONS } from '@tallgrass/areas'
import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { lookListeners, type PadLook } from '../../input/gamepads.ts'
import { settings } from '../../storage/settings.ts'
import { apart } from './land.ts'

/** In CSS pixels. */
const DRAG_SLOP = 6
const KEY_PAN = 48
const STICK_PAN = 10
const WHEEL_NOTCH = 60
/** How much fingers must spread or close for a step of zoom. */
const PINCH = 1.35
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': 1, '=': 1, '-': -1 }

export interface Gestures {
  pan(x: number, y: number): void
  /** `about` is a point of the element. */
  zoom(steps: number, about?: Cell): void
}

function listenToPointers(element: HTMLElement, to: () => Gestures, signal: AbortSignal): void {
  const pointers = new Map<number, Cell>()
  let isDragging = false
  let spread = 0
  let wheeled = 0
  function pointOf({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }
  function press(event: PointerEvent): void {
    pointers.set(event.pointerId, pointOf(event))
    isDragging = pointers.size > 1
    spread = 0
  }
  function pinch([a, b]: readonly Cell[]): void {
    spread ||= apart(a, b)
    const ratio = apart(a, b) / spread
    if (ratio < PINCH && ratio > 1 / PINCH) return
    spread = apart(a, b)
    to().zoom(ratio > 1 ? 1 : -1, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })
  }
  function move(event: PointerEvent): void {
    const [from, now] = [pointers.get(event.pointerId), pointOf(event)]
    if (!from || (!isDragging && apart(from, now) < DRAG_SLOP)) return
    isDragging = true
    pointers.set(event.pointerId, now)
    if (pointers.size > 1) pinch([...pointers.values()])
    else to().pan(from.x - now.x, from.y - now.y)
  }
  function wheel(event: WheelEvent): void {
    event.preventDefault()
    wheeled += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_NOTCH
    if (Math.abs(wheeled) < WHEEL_NOTCH) return
    to().zoom(-Math.sign(wheeled), pointOf(event))
    wheeled = 0
  }
  /** A drag that ends on a place does not pick it. */
  function click(event: MouseEvent): void {
    if (isDragging && event.detail > 0) event.stopPropagation()
  }
  const lift = ({ pointerId }: PointerEvent): boolean => pointers.delete(pointerId)
  element.addEventListener('pointerdown', press, { signal })
  element.addEventListener('wheel', wheel, { signal, passive: false })
  element.addEventListener('click', click, { signal, capture: true })
  addEventListener('pointermove', move, { signal })
  addEventListener('pointerup', lift, { signal })
  addEventListener('pointercancel', lift, { signal })
}

function listenToKeys(to: () => Gestures, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const { keys } = settings.value
    const way = (['north', 'south', 'east', 'west'] as const).find((direction) =>
      keys[direction].includes(event.code),
    )
    const isBound = Object.values(keys).flat().includes(event.code)
    if (way && event.shiftKey) to().pan(DIRECTIONS[way].x * KEY_PAN, DIRECTIONS[way].y * KEY_PAN)
    else if (ZOOM_KEYS[event.key] && !isBound) to().zoom(ZOOM_KEYS[event.key])
    else return
    event.preventDefault()
    event.stopPropagation()
  }
  addEventListener('keydown', press, { signal, capture: true })
}

/** Pans and zooms by drag, pinch, wheel, keys and gamepad. */
export function useGestures(ref: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const latest = useRef(gestures)
  latest.current = gestures
  useLayoutEffect(() => {
    const listening = new AbortController()
    listenToPointers(ref.current as HTMLElement, () => latest.current, listening.signal)
    listenToKeys(() => latest.current, listening.signal)
    function look({ x, y, zoom }: PadLook): void {
      if (zoom) latest.current.zoom(zoom)
      else latest.current.pan(x * STICK_PAN, y * STICK_PAN)
    }
    lookListeners.add(look)
    return () => {
      listening.abort()
      lookListeners.delete(look)
    }
  }, [ref])
}
