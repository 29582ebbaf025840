import type { Control } from '../storage/settings.ts'
import { controls } from './controls.ts'

/** Buttons of the standard layout. */
const BUTTONS: Readonly<Record<number, Control>> = {
  0: 'confirm',
  1: 'back',
  3: 'map',
  8: 'map',
  9: 'back',
  12: 'north',
  13: 'south',
  14: 'west',
  15: 'east',
}
const DEAD_ZONE = 0.5

const SHOULDERS: Readonly<Record<number, number>> = { 4: -1, 5: 1 }
const LOOK_DEAD_ZONE = 0.2

/** The right stick's tilt in one frame, and a press of a shoulder button as a step of zoom. */
export interface PadLook {
  readonly x: number
  readonly y: number
  readonly zoom: number
}

/** Whatever can be panned and zoomed listens here while it is on show. */
export const lookListeners = new Set<(look: PadLook) => void>()

let heldZoom = 0
let isAllowed = true
let down = new Map<string, Control>()

function stickDirection([x = 0, y = 0]: readonly number[]): Control | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < DEAD_ZONE) return undefined
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'east' : 'west'
  return y > 0 ? 'south' : 'north'
}

function connectedPads(): readonly (Gamepad | null)[] {
  try {
    return isAllowed ? navigator.getGamepads() : []
  } catch {
    // The browser has no gamepads, or the host's Permissions-Policy forbids them.
    isAllowed = false
    return []
  }
}

function pollLook(pads: readonly (Gamepad | null)[]): void {
  let [x, y, zoom] = [0, 0, 0]
  for (const { axes, buttons } of pads.filter((pad) => pad !== null)) {
    if (Math.hypot(axes[2], axes[3]) > LOOK_DEAD_ZONE) [x, y] = [axes[2], axes[3]]
    for (const [index, step] of Object.entries(SHOULDERS))
      if (buttons[Number(index)]?.pressed) zoom = step
  }
  const look = { x, y, zoom: zoom === heldZoom ? 0 : zoom }
  heldZoom = zoom
  if (x || y || look.zoom) for (const listener of lookListeners) listener(look)
}

/** Gamepads send no events for buttons, so call this once a frame. */
export function pollGamepads(): void {
  const now = new Map<string, Control>()
  const pads = connectedPads()
  if (lookListeners.size > 0) pollLook(pads)
  for (const pad of pads) {
    if (!pad) continue
    pad.buttons.forEach(({ pressed }, index) => {
      if (pressed && BUTTONS[index]) now.set(`pad ${pad.index} button ${index}`, BUTTONS[index])
    })
    const direction = stickDirection(pad.axes)
    if (direction) now.set(`pad ${pad.index} stick ${direction}`, direction)
  }
  for (const source of down.keys()) if (!now.has(source)) controls.release(source)
  for (const [source, control] of now) if (!down.has(source)) controls.press(source, control)
  down = now
}
