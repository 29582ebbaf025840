import {
  defineSystem,
  despawn,
  type Entity,
  flagOf,
  has,
  keepFlag,
  type System,
  say,
  store,
  type World,
} from '@tallgrass/engine'
import { distance, hasStepped, positionOf, stepsTaken, thingsNear } from '@tallgrass/overworld'
import { markingsOf, trainerOf } from '@tallgrass/pokemon'
import type { ItemDefinition } from '../../bag/define-item.ts'
import { Journey } from '../../journey/journey.ts'
import { dash, wildPokemon } from '../../wildlife/wild-pokemon.ts'

/** The count of steps at which it wears off. */
const UNTIL = 'field:repelUntil'
/** How far off a Pokémon smells it, in cells. */
const REACH = 2

function stepsLeft(world: World): number {
  return Number(flagOf(world, UNTIL) ?? -1) - stepsTaken(world)
}

function repel(id: string, steps: number, price: number): ItemDefinition {
  return {
    id,
    price,
    hint: `Wild Pokémon keep away for ${steps} steps`,
    useless: ({ world }) => stepsLeft(world) > 0 && 'The last one has not worn off yet.',
    field({ world, say }) {
      keepFlag(world, UNTIL, stepsTaken(world) + steps)
      say('What a smell! Wild Pokémon will keep their distance.')
    },
  }
}

export const REPELS: readonly ItemDefinition[] = [
  repel('repel', 100, 200),
  repel('super-repel', 200, 350),
  repel('max-repel', 250, 400),
]

function driveOff(world: World, pokemon: Entity): void {
  const here = positionOf(world, trainerOf(world))
  dash(world, pokemon, here, -1)
  if (world.pass.reached === pokemon) world.pass.reached = 0
  if (distance(positionOf(world, pokemon), here) === 0) despawn(world, pokemon)
}

/** Nobody should lose a shiny Pokémon to a Repel, so one stays where it is. */
export const repelWildlife: System = defineSystem({
  name: 'repelWildlife',
  phase: 'contact',
  before: ['meetSite'],
  when: (world) => hasStepped(world) && stepsLeft(world) >= 0,
  run(world) {
    const trainer = trainerOf(world)
    const { safeUntil } = store(world, Journey)
    safeUntil[trainer] = Math.max(safeUntil[trainer], stepsTaken(world))
    for (const thing of thingsNear(world, positionOf(world, trainer), REACH)) {
      if (has(world, thing, wildPokemon.component) && !markingsOf(world, thing).shiny)
        driveOff(world, thing)
    }
    if (stepsLeft(world) === 0) say(world, 'The Repel has worn off.')
  },
})
