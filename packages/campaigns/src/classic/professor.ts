import { CLASSIC_SPECIES, givePokemon, spawnClassic } from '@tallgrass/battle'
import { meaning } from '@tallgrass/engine'
import { defineEncounter, nextArea } from '@tallgrass/overworld'
import { askName, PROFESSOR, takeName } from '../naming.ts'

const STARTERS = CLASSIC_SPECIES.slice(0, 3)

/** The opening scene: a name, then a starter. */
export const professor = defineEncounter({
  id: 'professor',
  scene: true,
  sprite: 'professor',
  system(context) {
    const { world, answer, ask, say, finish } = context
    if (!answer) return askName(context)
    const starter = STARTERS.find(({ name }) => name.toLowerCase() === answer)
    if (!starter) {
      const name = takeName(context)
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
