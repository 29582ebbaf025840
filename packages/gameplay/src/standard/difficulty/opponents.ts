// Trainers field the same species at the same levels on any difficulty. They differ in training and wit.
import { currentFight, Staging } from '@tallgrass/battle'
import { MAX_LEVEL } from '@tallgrass/dex'
import {
  defineSystem,
  ensure,
  flagOf,
  has,
  keepFlag,
  type System,
  store,
  type World,
} from '@tallgrass/engine'
import { Encounter } from '@tallgrass/overworld'
import { findForm } from '@tallgrass/standard'
import { SIX_STATS } from '@tallgrass/standard/game'
import type { Team } from '../../creatures/exact-pokemon.ts'
import type { SceneFunction } from '../../story/directions/define-scene-function.ts'
import { difficultyOf, FLAGS } from './difficulty.ts'

const EVS_A_LEVEL = 2

export const raiseTrainers: SceneFunction = {
  name: 'raiseTrainers',
  about: "Adds so many levels to every trainer's Pokémon, until it is called again.",
  parameters: { levels: 'number' },
  run({ world }, levels: number) {
    ensure(Number.isInteger(levels) && levels >= 0, 'raiseTrainers takes a whole number from 0 up.')
    keepFlag(world, FLAGS.raise, levels)
  },
}

/** The IVs and EVs that the author gave stand. */
export function trainedForDifficulty(world: World, given: Team[number]): Team[number] {
  const raise = Number(flagOf(world, FLAGS.raise) ?? 0)
  const pokemon = { ...given, level: Math.min(MAX_LEVEL, given.level + raise) }
  const difficulty = difficultyOf(world)
  if (difficulty === 'easy') {
    const lowest = Object.fromEntries(SIX_STATS.map((stat) => [stat, 0]))
    return { ...pokemon, ivs: { ...lowest, ...pokemon.ivs } }
  }
  if (difficulty === 'normal' || pokemon.evs) return pokemon
  const { atk, spa } = findForm(pokemon.species).baseStats
  const evs = pokemon.level * EVS_A_LEVEL
  // Not Speed, which would spoil a plan that counts on being slow.
  return { ...pokemon, evs: { hp: evs, [atk >= spa ? 'atk' : 'spa']: evs } }
}

function strategyFor(world: World, given: string, isBoss: boolean): string {
  if (difficultyOf(world) === 'easy') {
    if (isBoss) return given === 'expert' ? 'normal' : given
    return given === 'normal' || given === 'expert' ? 'easy' : given
  }
  if (given === 'random' || given === 'easy') return 'normal'
  return given === 'normal' && isBoss ? 'expert' : given
}

/** A machine chooses only after the player has, so this is in time for its first move. */
export const setOpponentsWits: System = defineSystem({
  name: 'setOpponentsWits',
  phase: 'battle',
  hears: ['battleStarted'],
  when: (world) => difficultyOf(world) !== 'normal',
  run(world) {
    const fight = currentFight(world)
    const { wild, farStrategy } = store(world, Staging)
    if (!fight || wild[fight.entity]) return
    const type = has(world, fight.far, Encounter) && store(world, Encounter).type[fight.far]
    farStrategy[fight.entity] = strategyFor(world, farStrategy[fight.entity], type !== 'trainer')
  },
})
