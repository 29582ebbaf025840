import {
  type Catalogue,
  copyPosition,
  createScratch,
  type StandardBattle,
} from '@tallgrass/standard'

/** What a copy is for. Each use has its own, so that none overwrites another's. */
export type Use = 'view' | 'probe' | 'playout'

const kept = new WeakMap<Catalogue, Map<string, StandardBattle>>()

/** A full copy of a battle. It is good until the next is made for the same use. */
export function copyFor(use: Use, battle: StandardBattle): StandardBattle {
  const { catalogue } = battle
  const sizes = battle.sides.map(({ team }) => team.length)
  const key = `${use} ${sizes[0]} ${sizes[1]}`
  const copies = kept.get(catalogue) ?? new Map<string, StandardBattle>()
  const copy = copies.get(key) ?? createScratch(catalogue, sizes)
  kept.set(catalogue, copies.set(key, copy))
  copyPosition(battle, copy)
  return copy
}
