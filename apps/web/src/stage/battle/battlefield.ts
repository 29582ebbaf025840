import type { Timeline } from '../timeline.ts'
import type { EffectPlayer } from './effect-player.ts'
import type { AuthoredMoves } from './effects/sketch-move.ts'
import type { Missile } from './missile.ts'
import type { Platform } from './platform.ts'

/** Everything that an animation may move. */
export interface Battlefield {
  readonly timeline: Timeline
  readonly platforms: readonly [near: Platform, far: Platform]
  readonly effects: EffectPlayer
  authored?: AuthoredMoves
  readonly missile: Missile
  /** Puts the player's arm up, or down again. */
  setThrowing(throwing: boolean): void
}
