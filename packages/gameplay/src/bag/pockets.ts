import type { World } from '@tallgrass/engine'
import { setupOf } from '@tallgrass/engine'
import { type ItemKind, itemKindsOf, itemsOf, trainerOf } from '@tallgrass/pokemon'
import { type Page, pageOf } from '../menus/paging.ts'
import { isRemedy, itemKinds } from './items.ts'

/** A game with no more kinds of item than this lists them all at once. */
const MOST_IN_ONE_LIST = 30

/** In the bag and in a shop. A battle's lists have less room. */
export const ITEMS_A_PAGE = 30

/** In the bag's order. An author's own pockets come after these. */
const POCKETS = ['Medicine', 'Balls', 'Items', 'Berries', 'TMs', 'Key items']

export function hasPockets(world: World): boolean {
  return itemKindsOf(setupOf(world)).size > MOST_IN_ONE_LIST
}

export function pocketOf(item: ItemKind): string {
  const { pocket, key, catchMultiplier } = item
  if (pocket) return POCKETS.find((known) => known.toLowerCase() === pocket.toLowerCase()) ?? pocket
  if (key) return 'Key items'
  return catchMultiplier ? 'Balls' : isRemedy(item) ? 'Medicine' : 'Items'
}

/** The pockets that hold these items, in the bag's order. */
export function pocketsOf(items: readonly ItemKind[]): string[] {
  const used = items.map(pocketOf)
  return [...new Set([...POCKETS, ...used])].filter((pocket) => used.includes(pocket))
}

/** The kinds of item that the trainer has, in the game's order. */
export function carriedItems(world: World): ItemKind[] {
  const counts = itemsOf(world, trainerOf(world))
  return itemKinds(world).filter(({ id }) => counts[id] > 0)
}

/**
 * The page of a list that is open, once `answer` has had its say, and the choices that turn it.
 * In a game with few kinds of item, every list is one page.
 */
export function pageOfItems<T>(
  world: World,
  list: readonly T[],
  open: number,
  answer?: string,
  size = ITEMS_A_PAGE,
): Page<T> {
  return pageOf(list, open, answer, hasPockets(world) ? size : MOST_IN_ONE_LIST)
}
