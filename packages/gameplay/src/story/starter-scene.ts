import { type Choice, store } from '@tallgrass/engine'
import { defineEncounter } from '@tallgrass/overworld'
import { ELEMENTS, nameOf, Species } from '@tallgrass/pokemon'
import { givePokemon, spawnExact } from '../creatures/creature-rules.ts'
import { speciesNamed } from '../creatures/species-named.ts'
import { Journey } from '../journey/journey.ts'
import { indexIn } from '../party/party-choices.ts'
import { StoryBook } from './book.ts'

function starterChoice(
  { species: name }: { species: string },
  index: number,
  all: readonly unknown[],
): Choice {
  const { number, types } = speciesNamed(name)
  return {
    id: `starter-${index}`,
    label: name,
    species: number,
    element: ELEMENTS[types[0]],
    irreversible: all.length > 1,
    means: { type: 'take' },
  }
}

/** The choice of a first Pokémon. Its outcome is the species. */
export const starterScene = defineEncounter({
  id: 'starter-scene',
  scene: true,
  system({ world, trainer, answer, properties, ask, say, finish }) {
    const { starters, cast } = StoryBook.of(world)
    const chosen = starters[indexIn(answer, 'starter') ?? -1]
    if (!chosen) {
      const text = starters.length > 1 ? 'Who will go with you?' : 'Somebody wants to go with you.'
      const speaker = properties.speaker as string | undefined
      return ask(text, starters.map(starterChoice), {
        kind: 'starter',
        speaker,
        portrait: speaker && (cast[speaker] ?? 'professor'),
      })
    }
    const starter = spawnExact(world, chosen)
    store(world, Journey).starter[trainer] = store(world, Species).number[starter]
    say(`${nameOf(world, starter)} joins you!`)
    givePokemon(world, starter)
    finish({ outcome: chosen.species })
  },
})
