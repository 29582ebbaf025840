import type { Setup } from '@tallgrass/engine'
import { defineService, flagOf, type Service, type World } from '@tallgrass/engine'
import { badgesOf } from '../../journey/journey.ts'

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const

/** How hard a game is. */
export type Difficulty = (typeof DIFFICULTIES)[number]

/** What a manifest's `difficulty` says. */
export interface DifficultySettings {
  /** On Hard, the highest level with no badge, with one, and so on. Past the list there is no cap. */
  readonly levelCaps: readonly number[]
}

export const Settings: Service<DifficultySettings> = defineService('a choice of difficulty')

export function offersDifficulty({ services }: Setup): boolean {
  return services.has(Settings.name)
}

export const FLAGS = {
  difficulty: 'game:difficulty',
  nuzlocke: 'game:nuzlocke',
  won: 'game:won',
} as const

/** What the player chose; `normal` in a game that does not ask. */
export function difficultyOf(world: World): Difficulty {
  return (flagOf(world, FLAGS.difficulty) ?? 'normal') as Difficulty
}

/** Whether the rules of a Nuzlocke hold. */
export function isNuzlocke(world: World): boolean {
  return flagOf(world, FLAGS.nuzlocke) === true
}

/** The level past which nothing grows for now. Winning the game lifts it. */
export function levelCapOf(world: World): number | undefined {
  if (difficultyOf(world) !== 'hard' || flagOf(world, FLAGS.won)) return undefined
  return Settings.isIn(world) ? Settings.of(world).levelCaps[badgesOf(world)] : undefined
}
