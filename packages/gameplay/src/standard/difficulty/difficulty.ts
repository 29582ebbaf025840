import type { Setup } from '@tallgrass/engine'
import { defineService, flagOf, type Service, type World } from '@tallgrass/engine'
import { badgesOf } from '../../journey/journey.ts'

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const

/** How hard a game is. */
export type Difficulty = (typeof DIFFICULTIES)[number]

/** What a manifest's `difficulty` says. */
export interface DifficultySettings {
  /**
   * The level that suits no badge, one, and so on. Growth slows near it, and on Hard it stops there.
   * Past the list there is no cap.
   */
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
  raise: 'game:raise',
} as const

/** What the player chose; `normal` in a game that does not ask. */
export function difficultyOf(world: World): Difficulty {
  return (flagOf(world, FLAGS.difficulty) ?? 'normal') as Difficulty
}

/** Whether the rules of a Nuzlocke hold. */
export function isNuzlocke(world: World): boolean {
  return flagOf(world, FLAGS.nuzlocke) === true
}

/** Winning the game lifts it. */
function parOf(world: World): number | undefined {
  if (flagOf(world, FLAGS.won) || !Settings.isIn(world)) return undefined
  return Settings.of(world).levelCaps[badgesOf(world)]
}

/** The level past which nothing grows for now. */
export function levelCapOf(world: World): number | undefined {
  return difficultyOf(world) === 'hard' ? parOf(world) : undefined
}

/** The share of experience that is learnt past the cap, at it, and one and two levels short of it. */
const PACES = [0.1, 0.2, 0.5, 0.75]

/** Slows those who near the cap, so that whoever battles everybody does not outgrow the game. */
export function paceOf(world: World, level: number): number {
  const levelsLeft = (parOf(world) ?? Infinity) - level
  return PACES[Math.max(0, levelsLeft + 1)] ?? 1
}
