import {
  add,
  currentActivity,
  defineComponent,
  defineSystem,
  type Entity,
  emit,
  has,
  remove,
  type System,
  say,
  store,
  type World,
} from '@tallgrass/engine'
import { hasStepped } from '@tallgrass/overworld'
import { Element, HP, Name, NO_ELEMENT, nameOf, viewPokemon } from '@tallgrass/pokemon'
import { fitBody, formOf } from '@tallgrass/standard/game'
import { record } from '../../catching/dex-record.ts'
import { playJingle, teamOf } from '../../journey/journey.ts'
import { abilityOf } from '../individuals/read-individual.ts'

const STEPS_TO_HATCH = 400
/** With one of these in the party, each step counts twice. */
const WARM_ABILITIES = ['Flame Body', 'Magma Armor', 'Steam Engine']

/** On a Pokémon that has yet to hatch: the steps in the party that are left, and the name that it will have. */
export const Egg = defineComponent('Egg', { steps: 'u16', name: 'string' })

/** With no HP, and none to gain, it is passed over by all that needs a Pokémon which can fight. */
export function layInEgg(world: World, pokemon: Entity): void {
  const egg = Egg.with({ steps: STEPS_TO_HATCH, name: nameOf(world, pokemon) })
  const noTypes = Element.with({ primary: NO_ELEMENT, secondary: NO_ELEMENT })
  add(world, pokemon, egg, noTypes, Name.with({ text: 'Egg' }), HP.with({ hp: 0, max: 0 }))
}

function hatch(world: World, pokemon: Entity): void {
  add(world, pokemon, Name.with({ text: store(world, Egg).name[pokemon] }))
  remove(world, pokemon, Egg)
  fitBody(world, pokemon)
  const { hp, max } = store(world, HP)
  const { number, species } = formOf(world, pokemon)
  hp[pokemon] = max[pokemon]
  record(world, 'caught', number)
  say(world, 'Oh? Your egg is cracking!')
  playJingle(world, 'level-up')
  emit(world, { type: 'hatched', pokemon: viewPokemon(world, pokemon) })
  say(world, `${species} hatched from the egg!`)
}

/** Counts each step for the party's eggs. One that is ready waits for a step on which nothing else happens. */
export const hatchEggs: System = defineSystem({
  name: 'hatchEggs',
  phase: 'cleanup',
  before: ['pickFollower'],
  when: hasStepped,
  run(world) {
    const team = teamOf(world)
    const eggs = team.filter((pokemon) => has(world, pokemon, Egg))
    const warms = (one: Entity): boolean =>
      !eggs.includes(one) && WARM_ABILITIES.includes(abilityOf(world, one))
    for (const egg of eggs) {
      const { steps } = store(world, Egg)
      steps[egg] = Math.max(0, steps[egg] - (team.some(warms) ? 2 : 1))
      if (steps[egg] === 0 && !currentActivity(world)) hatch(world, egg)
    }
  },
})
