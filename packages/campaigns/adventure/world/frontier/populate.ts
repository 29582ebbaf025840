import type { DexSpecies } from 'tallgrass/battle'
import { type Chance, TRAINER_SIGHT, type Trail } from 'tallgrass/campaign'
import { item, site } from '../plan.ts'
import type { AdventureSite, Stack, Team } from '../sites.ts'
import { GIVEN_NAMES, WANDERERS } from './wanderers.ts'

const FINDS: readonly Stack[] = [
  { item: 'ultra-ball', count: 3 },
  { item: 'ultra-ball', count: 5 },
  { item: 'hyper-potion', count: 2 },
  { item: 'max-potion', count: 1 },
  { item: 'full-heal', count: 2 },
  { item: 'max-revive', count: 1 },
  { item: 'ether', count: 2 },
  { item: 'rare-candy', count: 1 },
  { item: 'nugget', count: 1 },
]
const STOCK = [
  'hyper-potion',
  'max-potion',
  'great-ball',
  'ultra-ball',
  'revive',
  'full-heal',
  'ether',
] as const
const AREAS_A_MASTER_BALL = 10
const AREAS_A_TEAM_MEMBER = 12
const GUESTS = ['safari', 'trader', 'day-care', 'rival', 'roamer'] as const

export function isRare({ legendary, mythical }: DexSpecies): boolean {
  return legendary || mythical
}

export function findsOn({ nooks }: Trail, depth: number, chance: Chance): AdventureSite[] {
  return nooks.map(({ x, y }, index) => {
    if (index === 0 && depth % AREAS_A_MASTER_BALL === 0) return item(x, y, 'master-ball')
    return site('item', x, y, chance.pick(FINDS))
  })
}

/** Teams are drawn from the fully evolved natives, and grow from two to six. */
export function trainersOn(
  { trainerSpots }: Trail,
  natives: readonly DexSpecies[],
  depth: number,
  level: number,
  chance: Chance,
): AdventureSite[] {
  const pool = natives.filter((species) => species.evolutions.length === 0 && !isRare(species))
  const size = Math.min(6, 2 + Math.floor(depth / AREAS_A_TEAM_MEMBER))
  const callings = chance.shuffled(WANDERERS)
  return trainerSpots.map(({ x, y }, index) => {
    const team: Team = chance
      .shuffled(pool)
      .slice(0, size)
      .map(({ name }) => ({ species: name, level }))
    const name = `${callings[index].name} ${chance.pick(GIVEN_NAMES)}`
    return site('trainer', x, y, {
      ...callings[index],
      name,
      team,
      facing: 'south',
      sight: TRAINER_SIGHT,
    })
  })
}

export function outpostOn({ doors }: Trail): AdventureSite[] {
  return doors.map(({ x, y }, index) =>
    index === 0 ? site('hospital', x, y, {}) : site('shop', x, y, { stock: STOCK }),
  )
}

/** Encounters from the kit, now and then. */
export function guestsOn({ clearing, bank }: Trail, chance: Chance): AdventureSite[] {
  const sites: AdventureSite[] = []
  if (clearing && chance.oneIn(2)) sites.push(site(chance.pick(GUESTS), clearing.x, clearing.y, {}))
  if (bank) sites.push(site('fishing-spot', bank.x, bank.y, {}))
  return sites
}
