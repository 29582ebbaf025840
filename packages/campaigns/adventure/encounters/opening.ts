import { speciesByNumber } from 'tallgrass/battle'
import {
  askName,
  BACK,
  defineEncounter,
  ELEMENTS,
  type EncounterContext,
  ensure,
  givePokemon,
  indexIn,
  Journey,
  meaning,
  nameOf,
  nextArea,
  setRespawn,
  spawnSpecies,
  store,
  takeName,
  trainerOf,
  visitedAreas,
} from 'tallgrass/campaign'
import { STARTER_TRIOS } from '../starters.ts'

const PROFESSOR = 'Professor Sedge'

const STARTER_LEVEL = 6

function askGeneration({ world, trainer, ask }: EncounterContext): void {
  const choices = STARTER_TRIOS.map((trio, index) => ({
    id: `generation-${index + 1}`,
    label: `Generation ${index + 1}`,
    hint: trio.map(({ name }) => name).join(', '),
  }))
  const question = `I keep partners from nine generations, ${nameOf(world, trainer)}. Whose basket shall I open?`
  ask(question, meaning({ type: 'open', menu: 'starters' }, choices), { speaker: PROFESSOR })
}

function askStarter({ ask }: EncounterContext, generation: number): void {
  const choices = STARTER_TRIOS[generation - 1].map(({ name, number, types }) => ({
    id: `starter-${number}`,
    label: name,
    species: number,
    element: ELEMENTS[types[0]],
    irreversible: true,
  }))
  const options = { kind: 'starter', speaker: PROFESSOR, back: BACK.id }
  ask(
    'Which of these three will go with you?',
    [...meaning({ type: 'take' }, choices), BACK],
    options,
  )
}

/** The opening scene: a name, a generation, then a starter. */
export const opening = defineEncounter({
  id: 'adventure-opening',
  scene: true,
  sprite: 'professor',
  // The rival's team follows from the starter.
  check(world) {
    const starter = speciesByNumber(store(world, Journey).starter[trainerOf(world)])
    ensure(starter || visitedAreas(world).length === 0, 'its starter is unknown')
  },
  system(context) {
    const { world, trainer, answer, say, finish } = context
    if (!answer) return askName(context, PROFESSOR)
    const generation = indexIn(answer, 'generation')
    const species = indexIn(answer, 'starter')
    if (generation) return askStarter(context, generation)
    if (!species) {
      if (answer !== BACK.id) takeName(context, PROFESSOR)
      return askGeneration(context)
    }
    const starter = spawnSpecies(world, species, STARTER_LEVEL)
    store(world, Journey).starter[trainer] = species
    givePokemon(world, starter)
    const advice = 'Catch some friends, earn four badges, and the champion will have to see you.'
    say(`${nameOf(world, starter)} has packed already. ${advice}`, PROFESSOR)
    // The first of the campaign's areas is the home town, unless the game brings its own.
    nextArea(world)
    setRespawn(world)
    finish()
  },
})
