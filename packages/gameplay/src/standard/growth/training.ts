// What levels, battles and walking do for a Standard Pokémon.

import type { DexSpecies } from '@tallgrass/dex'
import {
  defineComponent,
  defineSystem,
  type Entity,
  has,
  type System,
  store,
  type World,
} from '@tallgrass/engine'
import { hasStepped, stepsTaken } from '@tallgrass/overworld'
import { Species } from '@tallgrass/pokemon'
import { Individual, MOST_HAPPINESS } from '@tallgrass/standard'
import { fitBody, SIX_STATS, spreadOf } from '@tallgrass/standard/game'
import { levelOf, strengthOf } from '../../creatures/spawn-species.ts'
import { ableOf } from '../../journey/journey.ts'

const FRIENDSHIP_A_LEVEL = 4
const STEPS_A_FRIENDSHIP = 32
const MOST_EVS = { inOne: 252, inAll: 510 }
/** A foe gives one EV, and one more for each of these that its base stat total reaches. */
const STRONGER_FOES = [380, 500]

/** It was caught in a Luxury Ball. */
export const Pampered = defineComponent('Pampered', {})

function addFriendship(world: World, pokemon: Entity, usual: number): void {
  const amount = has(world, pokemon, Pampered) ? 2 * usual : usual
  const { happiness } = store(world, Individual)
  happiness[pokemon] = Math.min(MOST_HAPPINESS, happiness[pokemon] + amount)
}

export function setLevel(world: World, pokemon: Entity, level: number): void {
  addFriendship(world, pokemon, (level - levelOf(world, pokemon)) * FRIENDSHIP_A_LEVEL)
  store(world, Species).level[pokemon] = level
  fitBody(world, pokemon)
}

/** Each foe gives EVs in its own best stat. */
export function train(
  world: World,
  pokemon: Entity,
  foes: readonly { species: DexSpecies }[],
): void {
  const evs = spreadOf(world, pokemon, 'evs')
  for (const { species } of foes) {
    const stats = SIX_STATS.map((stat) => species.baseStats[stat])
    const best = stats.indexOf(Math.max(...stats))
    const earned = 1 + STRONGER_FOES.filter((total) => strengthOf(species) >= total).length
    const room = Math.min(
      MOST_EVS.inOne - evs[best],
      MOST_EVS.inAll - evs.reduce((sum, ev) => sum + ev),
    )
    evs[best] += Math.max(0, Math.min(earned, room))
  }
  fitBody(world, pokemon)
}

/** Those of the party that can walk grow fonder of the trainer with the steps. */
export const befriend: System = defineSystem({
  name: 'befriend',
  phase: 'movement',
  after: ['moveTrainer'],
  when: (world) => hasStepped(world) && stepsTaken(world) % STEPS_A_FRIENDSHIP === 0,
  run(world) {
    for (const pokemon of ableOf(world)) addFriendship(world, pokemon, 1)
  },
})
