import { CLASSIC_SPECIES, spawnClassic } from 'tallgrass/battle'
import {
  askName,
  defineEncounter,
  givePokemon,
  meaning,
  nextArea,
  takeName,
} from 'tallgrass/campaign'

const PROFESSOR = 'Professor Sedge'

const STARTERS = CLASSIC_SPECIES.slice(0, 3)

/** The opening scene: a name, then a starter. */
export const professor = defineEncounter({
  id: 'professor',
  scene: true,
  sprite: 'professor',
  system(context) {
    const { world, answer, ask, say, finish } = context
    if (!answer) return askName(context, PROFESSOR)
    const starter = STARTERS.find(({ name }) => name.toLowerCase() === answer)
    if (!starter) {
      const name = takeName(context, PROFESSOR)
      const choices = STARTERS.map(({ name, number, element }) => ({
        id: name.toLowerCase(),
        label: name,
        species: number,
        element,
        irreversible: true,
      }))
      const question = `Nobody should walk into tall grass alone, ${name}. Which of these three will go with you?`
      return ask(question, meaning({ type: 'take' }, choices), {
        kind: 'starter',
        speaker: PROFESSOR,
      })
    }
    givePokemon(world, spawnClassic(world, starter))
    say(`${starter.name} likes you already. Now go and see what is under those clouds!`, PROFESSOR)
    nextArea(world)
    finish()
  },
})
