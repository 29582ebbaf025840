import { ailmentName, Stats } from '@tallgrass/battle/dex'
import { type Entity, store, type View, type World } from '@tallgrass/engine'
import { onShow, trainerOf } from '@tallgrass/pokemon'
import { growthOf } from '../growth/experience.ts'
import { teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import type { MemberFacts } from './party-choices.ts'

function conditionOf(world: World, pokemon: Entity): MemberFacts['condition'] {
  const ailment = ailmentName(world, pokemon)
  return { ...(ailment && { ailment }), growth: growthOf(world, pokemon) }
}

export function memberFacts(world: World, pokemon: Entity): MemberFacts {
  const item = rulesOf(world).holding?.itemOf(world, pokemon)
  const held = item && onShow(world, trainerOf(world), item)
  return { condition: conditionOf(world, pokemon), held }
}

const STAT_COUNT = 5

function statsOf(world: World, pokemon: Entity): number[] {
  const first = pokemon * STAT_COUNT
  return [...store(world, Stats).value.subarray(first, first + STAT_COUNT)]
}

/** Adds each Pokémon's ailment, growth and stats. */
export function viewParty(world: World, view: View): Partial<View> {
  const party = teamOf(world).map((pokemon, index) => ({
    ...view.trainer.party[index],
    ...conditionOf(world, pokemon),
    ...(!view.trainer.party[index].egg && { statValues: statsOf(world, pokemon) }),
  }))
  return { trainer: { ...view.trainer, party } }
}
