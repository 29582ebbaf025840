import battle from '../../../../assets/tunes/battle.json' with { type: 'json' }
import caught from '../../../../assets/tunes/caught.json' with { type: 'json' }
import cave from '../../../../assets/tunes/cave.json' with { type: 'json' }
import city from '../../../../assets/tunes/city.json' with { type: 'json' }
import coast from '../../../../assets/tunes/coast.json' with { type: 'json' }
import evolve from '../../../../assets/tunes/evolve.json' with { type: 'json' }
import forest from '../../../../assets/tunes/forest.json' with { type: 'json' }
import gameOver from '../../../../assets/tunes/game-over.json' with { type: 'json' }
import gym from '../../../../assets/tunes/gym.json' with { type: 'json' }
import heal from '../../../../assets/tunes/heal.json' with { type: 'json' }
import levelUp from '../../../../assets/tunes/level-up.json' with { type: 'json' }
import map from '../../../../assets/tunes/map.json' with { type: 'json' }
import mountain from '../../../../assets/tunes/mountain.json' with { type: 'json' }
import title from '../../../../assets/tunes/title.json' with { type: 'json' }
import victory from '../../../../assets/tunes/victory.json' with { type: 'json' }
import type { Tune } from './score.ts'

export const MUSIC = {
  title,
  map,
  city,
  battle,
  forest,
  cave,
  coast,
  mountain,
  gym,
} satisfies Record<string, Tune>

export const JINGLES = {
  victory,
  caught,
  'game-over': gameOver,
  heal,
  'level-up': levelUp,
  evolve,
} satisfies Record<string, Tune>

export type MusicName = keyof typeof MUSIC
export type JingleName = keyof typeof JINGLES
