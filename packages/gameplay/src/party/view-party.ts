import { ailmentName } from '@tallgrass/battle/dex'
import type { View, World } from '@tallgrass/engine'
import { growthOf } from '../growth/experience.ts'
import { teamOf } from '../journey/journey.ts'

/** Adds each Pokémon's ailment and growth. */
export function viewParty(world: World, view: View): Partial<View> {
  const party = teamOf(world).map((pokemon, index) => {
    const ailment = ailmentName(world, pokemon)
    return {
      ...view.trainer.party[index],
      ...(ailment && { ailment }),
      growth: growthOf(world, pokemon),
    }
  })
  return { trainer: { ...view.trainer, party } }
}
