import type { Entity, Sprite, World } from '@tallgrass/engine'
import { countOf } from './inventory.ts'
import { type ItemKind, iconOf } from './items.ts'

/** An item's line in a bag or a shop, for a client that lays its parts out. */
export interface Listing {
  readonly name: string
  /** What it does. */
  readonly about?: string
  /** How many the trainer has. */
  readonly count: number
  /** What a shop asks or pays for one. */
  readonly price?: number
  /** One is all that anybody needs. */
  readonly key?: boolean
}

/** An item with its picture, outside any list. */
export interface ItemOnShow {
  readonly item: string
  readonly sprite?: Sprite
  readonly listing: Listing
}

declare module '@tallgrass/engine' {
  interface Choice {
    readonly listing?: Listing
  }

  interface PromptOptions {
    /** The item that is about to be used or given. */
    readonly inHand?: ItemOnShow
  }
}

/**
 * The fields of a choice that show an item: its picture, name and use, and how many `owner` has.
 * @example ({ id: item.id, label: item.label, ...onShow(world, trainer, item, item.price) })
 */
export function onShow(world: World, owner: Entity, item: ItemKind, price?: number): ItemOnShow {
  const { id, label: name, hint: about, key } = item
  return { ...iconOf(item), listing: { name, about, count: countOf(world, owner, id), price, key } }
}
