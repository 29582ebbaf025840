import type { Timeline } from '../timeline.ts'
import type { Corner } from './corner.ts'
import type { Missile } from './missile.ts'
import type { Particles } from './particles.ts'

/** Everything that an animation may move. */
export interface Cast {
  readonly timeline: Timeline
  readonly corners: readonly [near: Corner, far: Corner]
  readonly particles: Particles
  readonly missile: Missile
  /** Puts the player's arm up, or down again. */
  setThrowing(throwing: boolean): void
}
