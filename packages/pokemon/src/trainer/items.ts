import {
  defineComponent,
  gather,
  perSetup,
  type Setup,
  setupOf,
  type World,
} from '@tallgrass/engine'

/** A kind of item. List it under a plug-in's `items`. */
export interface ItemKind {
  readonly id: string
  readonly label: string
  /** In a shop. */
  readonly price?: number
  /** What it does, in a few words. */
  readonly hint?: string
  /** What a shop pays for it on a journey, if not half its price. */
  readonly sellsFor?: number
  /** Makes it a ball on a journey: what it multiplies the chance of a catch by. */
  readonly catchMultiplier?: number
  /** Makes it a remedy on a journey, as the next four do: the HP that it restores. */
  readonly heals?: number
  /** The share of its maximum HP that a fainted Pokémon comes back with. */
  readonly revives?: number
  /** The ailment that it ends, or `any`. */
  readonly cures?: string
  readonly restoresPp?: boolean
  readonly raisesLevel?: boolean
}

declare module '@tallgrass/engine' {
  interface Features {
    readonly items?: readonly ItemKind[]
  }

  interface Choice {
    /** The id of an item whose icon to show. */
    readonly item?: string
  }

  interface MeaningKinds {
    buy: { item: string }
    sell: { item: string }
    use: { item: string }
  }
}

/** On an entity that is an item: its id, and how many. */
export const Item = defineComponent('Item', { id: 'string', count: 'u32' })

/** A game's kinds of item by id. It throws if two plug-ins bring the same id. */
export const itemKindsOf: (setup: Setup) => ReadonlyMap<string, ItemKind> = perSetup(
  ({ plugins }) =>
    gather(
      plugins,
      'item id',
      ({ items }) => items,
      ({ id }) => id,
    ),
)

/** An item's label, price and hint. It throws if no plug-in has the id. */
export function itemKind(world: World, id: string): ItemKind {
  const kinds = itemKindsOf(setupOf(world))
  const kind = kinds.get(id)
  if (kind) return kind
  throw new Error(
    `There is no item "${id}". Use ${[...kinds.keys()].join(', ')}, or list yours under "items".`,
  )
}
