import {
  defineComponent,
  gather,
  perSetup,
  quoted,
  type Setup,
  type Sprite,
  setupOf,
  type World,
} from '@tallgrass/engine'
import { guessAmong } from '../look/nearest.ts'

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
  /** The pocket of the bag that it lies in; one that suits it unless given. */
  readonly pocket?: string
  /** The id of a built-in item whose icon it has, or else a `sprite` of its own. */
  readonly icon?: string
  readonly sprite?: Sprite
  /** A key item is never spent or sold. */
  readonly key?: boolean
  /** A field ability that the trainer has while it is in the bag, such as `surf`. */
  readonly grants?: string
}

declare module '@tallgrass/engine' {
  interface Features {
    readonly items?: readonly ItemKind[]
  }

  interface Plugin {
    /** Items that follow from what the game has, as TMs do from moves. Any of `items` replaces one. */
    standingItems?(setup: Setup): readonly ItemKind[]
  }

  interface Choice {
    /** The id of an item whose icon to show. */
    readonly item?: string
    /** Shown in place of that icon. */
    readonly sprite?: Sprite
    /** The pocket of the bag that the item lies in, or that the choice opens. */
    readonly pocket?: string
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
export const itemKindsOf: (setup: Setup) => ReadonlyMap<string, ItemKind> = perSetup((setup) => {
  const kinds = gather(
    setup.plugins,
    'item id',
    ({ items }) => items,
    ({ id }) => id,
  )
  for (const kind of setup.plugins.flatMap((plugin) => plugin.standingItems?.(setup) ?? [])) {
    if (!kinds.has(kind.id)) kinds.set(kind.id, kind)
  }
  return kinds
})

/** More ids than this are not worth listing in a message. */
const MOST_LISTED = 30

/** Says that an id is none of a game's items, and which it may have been meant for. */
export function unknownItem(id: string, ids: readonly string[]): string {
  const known = ids.length > MOST_LISTED ? "the game's items" : ids.join(', ')
  return `${quoted(id)} is not one of ${known}.${guessAmong(id, ids)}`
}

/** The fields of a choice that show an item's picture. */
export function iconOf({ id, icon = id, sprite }: ItemKind): { item: string; sprite?: Sprite } {
  return { item: icon, ...(sprite && { sprite }) }
}

/** An item's label, price and hint. It throws if no plug-in has the id. */
export function itemKind(world: World, id: string): ItemKind {
  const kinds = itemKindsOf(setupOf(world))
  const kind = kinds.get(id)
  if (kind) return kind
  const ids = [...kinds.keys()]
  const advice =
    ids.length > MOST_LISTED
      ? `${guessAmong(String(id), ids)} Make your own with defineItem.`
      : ` Use ${ids.join(', ')}, or list yours under "items".`
  throw new Error(`There is no item "${id}".${advice}`)
}

function keyOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
}

/** The id that `Poké Ball`, `poke ball` or `poke-ball` means, if it is one of these. */
export function lookUpItemId(ids: readonly string[], name: string): string | undefined {
  const key = keyOf(name)
  return ids.includes(name) ? name : ids.find((id) => keyOf(id) === key)
}

/** The id of the game's item that has this id or name. It throws if there is none. */
export function itemIdOf(world: World, name: string): string {
  const kinds = itemKindsOf(setupOf(world))
  return kinds.has(name)
    ? name
    : (lookUpItemId([...kinds.keys()], `${name}`) ?? itemKind(world, name).id)
}
