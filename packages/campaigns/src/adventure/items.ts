import { type Entity, say, type World } from '@tallgrass/engine'
import { giveItem, type ItemKind, itemKind } from '@tallgrass/pokemon'
import { sound } from './journey.ts'
import type { ItemId } from './world/sites.ts'

export interface AdventureItem extends ItemKind {
  readonly id: ItemId
  /** What a ball multiplies the chance of a catch by. */
  readonly grip?: number
  /** The HP that it restores. */
  readonly heals?: number
  /** The share of its maximum HP that a fainted Pokémon comes back with. */
  readonly revives?: number
  /** The ailment that it ends, or `any`. */
  readonly cures?: string
  readonly restoresPp?: boolean
  readonly raisesLevel?: boolean
  /** What a shop pays for it, if not half its price. */
  readonly fetches?: number
}

const ALL_HP = 0xffff

export const ITEMS: readonly AdventureItem[] = [
  { id: 'poke-ball', label: 'Poké Ball', price: 100, grip: 1, hint: 'Catches a wild Pokémon' },
  { id: 'great-ball', label: 'Great Ball', price: 300, grip: 1.5, hint: 'Half as good again' },
  { id: 'ultra-ball', label: 'Ultra Ball', price: 600, grip: 2.5, hint: 'The best on sale' },
  { id: 'master-ball', label: 'Master Ball', grip: Infinity, hint: 'Never fails' },
  { id: 'potion', label: 'Potion', price: 100, heals: 20, hint: 'Restores 20 HP' },
  { id: 'super-potion', label: 'Super Potion', price: 250, heals: 60, hint: 'Restores 60 HP' },
  { id: 'hyper-potion', label: 'Hyper Potion', price: 500, heals: 120, hint: 'Restores 120 HP' },
  { id: 'max-potion', label: 'Max Potion', price: 900, heals: ALL_HP, hint: 'Restores all HP' },
  { id: 'antidote', label: 'Antidote', price: 60, cures: 'poison', hint: 'Cures poison' },
  { id: 'burn-heal', label: 'Burn Heal', price: 60, cures: 'burn', hint: 'Cures a burn' },
  { id: 'ice-heal', label: 'Ice Heal', price: 60, cures: 'freeze', hint: 'Thaws a Pokémon' },
  { id: 'awakening', label: 'Awakening', price: 60, cures: 'sleep', hint: 'Wakes a Pokémon' },
  {
    id: 'paralyze-heal',
    label: 'Paralyze Heal',
    price: 60,
    cures: 'paralysis',
    hint: 'Cures paralysis',
  },
  { id: 'full-heal', label: 'Full Heal', price: 200, cures: 'any', hint: 'Cures any ailment' },
  { id: 'revive', label: 'Revive', price: 600, revives: 0.5, hint: 'Revives with half HP' },
  { id: 'max-revive', label: 'Max Revive', price: 1500, revives: 1, hint: 'Revives with full HP' },
  { id: 'ether', label: 'Ether', price: 400, restoresPp: true, hint: 'Restores all PP' },
  { id: 'rare-candy', label: 'Rare Candy', price: 3000, raisesLevel: true, hint: 'Adds a level' },
  { id: 'nugget', label: 'Nugget', fetches: 2000, hint: 'Shops pay well for it' },
]

/** Undefined for an item that another plug-in brought. */
export function findItem(id: string | undefined): AdventureItem | undefined {
  return ITEMS.find((item) => item.id === id)
}

/** Hands the trainer a gift, and says so. */
export function present(
  world: World,
  trainer: Entity,
  { item, count }: { item: string; count: number },
): void {
  giveItem(world, trainer, item, count)
  sound(world, 'item')
  say(world, `You receive ${itemKind(world, item).label} x${count}!`)
}
