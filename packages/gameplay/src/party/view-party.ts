import { ailmentName, Stats } from '@tallgrass/battle/dex'
import { type Entity, store, type View, type World } from '@tallgrass/engine'
import { growthOf } from '../growth/experience.ts'
import { teamOf } from '../journey/journey.ts'

const STAT_COUNT = 5

function statsOf(world: World, pokemon: Entity): number[] {
  const first = pokemon * STAT_COUNT
  return [...store(world, Stats).value.subarray(first, first + STAT_COUNT)]
}

/** Adds each Pokémon's ailment, growth and stats. */
export function viewParty(world: World, view: View): Partial<View> {
  const party = teamOf(world).map((pokemon, index) => {
    const ailment = ailmentName(world, pokemon)
    return {
      ...view.trainer.party[index],
      ...(ailment && { ailment }),
      growth: growthOf(world, pokemon),
      ...(!view.trainer.party[index].egg && { statValues: statsOf(world, pokemon) }),
    }
  })
  return { trainer: { ...view.trainer, party } }
}
