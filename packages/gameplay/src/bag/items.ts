import { type Entity, say, setupOf, type World } from '@tallgrass/engine'
import { giveItem, type ItemKind, itemKind, itemKindsOf } from '@tallgrass/pokemon'
import { playJingle } from '../journey/journey.ts'

const ALL_HP = 0xffff

/** The items of every journey. A plug-in adds its own under `items`. */
export const ITEMS: readonly ItemKind[] = [
  {
    id: 'poke-ball',
    label: 'Poké Ball',
    price: 100,
    catchMultiplier: 1,
    hint: 'Catches a wild Pokémon',
  },
  {
    id: 'great-ball',
    label: 'Great Ball',
    price: 300,
    catchMultiplier: 1.5,
    hint: 'Half as good again',
  },
  {
    id: 'ultra-ball',
    label: 'Ultra Ball',
    price: 600,
    catchMultiplier: 2.5,
    hint: 'The best on sale',
  },
  { id: 'master-ball', label: 'Master Ball', catchMultiplier: Infinity, hint: 'Never fails' },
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
  { id: 'nugget', label: 'Nugget', sellsFor: 2000, hint: 'Shops pay well for it' },
]

/** Every kind of item in the game. */
export function itemKinds(world: World): ItemKind[] {
  return [...itemKindsOf(setupOf(world)).values()]
}

export function isRemedy({ heals, revives, cures, restoresPp, raisesLevel }: ItemKind): boolean {
  return Boolean(heals || revives || cures || restoresPp || raisesLevel)
}

/** The ball or remedy with this id, if there is one. */
export function usableItem(world: World, id = ''): ItemKind | undefined {
  const item = itemKindsOf(setupOf(world)).get(id)
  return item && (item.catchMultiplier || isRemedy(item)) ? item : undefined
}

/** Hands the trainer a gift, and says so. */
export function giveGift(
  world: World,
  trainer: Entity,
  { item, count }: { item: string; count: number },
): void {
  giveItem(world, trainer, item, count)
  playJingle(world, 'item')
  say(world, `You receive ${itemKind(world, item).label} x${count}!`)
}
