// How the user of a move moves. Each begins and ends at rest.
import type { Cell } from '@tallgrass/areas'
import { between, hump, phase, swell, TURN } from './geometry.ts'
import type { Cast } from './picture.ts'

const AT_REST: Cell = { x: 0, y: 0 }
/** Above the top of any canvas. */
const SKY = -340

function toward({ user, target }: Cast, share: number, lift = 0): Cell {
  const gap = { x: (target.x - user.x) * 0.72, y: (target.y - user.y) * 0.72 }
  return between(AT_REST, gap, share, lift)
}

/** Draws back, strikes at 0.55, and returns. */
function thrust(t: number): number {
  return phase(t, 0.25, 0.55) ** 2 - 0.1 * hump(phase(t, 0, 0.35)) - phase(t, 0.68, 1)
}

export function lunge(cast: Cast, t: number): Cell {
  return toward(cast, thrust(t) * 0.25)
}

export function dash(cast: Cast, t: number): Cell {
  return toward(cast, thrust(t))
}

export function brace(cast: Cast, t: number): Cell {
  return toward(cast, 0.04 * hump(phase(t, 0, 0.25)) - 0.06 * hump(phase(t, 0.2, 1)))
}

export function hop(_cast: Cast, t: number): Cell {
  return { x: 0, y: -14 * hump(phase(t, 0, 0.3)) }
}

export function sway(_cast: Cast, t: number): Cell {
  return { x: Math.sin(t * TURN * 1.5) * 12, y: -Math.abs(Math.sin(t * TURN * 1.5)) * 6 }
}

export function swoop(cast: Cast, t: number): Cell {
  if (t < 0.3) return { x: 0, y: SKY * phase(t, 0, 0.3) ** 2 }
  const landing = toward(cast, 1)
  const above = { x: landing.x - cast.forward * 150, y: SKY }
  if (t < 0.7) return between(above, { x: landing.x, y: landing.y - 24 }, swell(t, 0.3, 0.66))
  return toward(cast, 1 - phase(t, 0.7, 1), 30)
}
