// The items of a Standard journey, beyond those of every journey.

import { ITEM_FACTS } from '@tallgrass/dex/standard'
import type { Plugin, Setup } from '@tallgrass/engine'
import type { ItemKind } from '@tallgrass/pokemon'
import { defineHeldItem, type Effect } from '@tallgrass/standard'
import { catalogueIn } from '@tallgrass/standard/game'
import { defineItem, type ItemDefinition } from '../../bag/define-item.ts'
import { ballNamed } from '../catching/special-balls.ts'
import { FIELD_ITEMS } from '../field/getting-about.ts'
import { EVERSTONE } from '../growth/evolution.ts'
import { HEALING_BERRIES } from './berries.ts'
import { evolving, HELD_TO_EVOLVE, USED_TO_EVOLVE } from './evolution-items.ts'
import { hintOfHeld } from './held-item-hints.ts'
import { idOfName } from './item-ids.ts'
import { KEY_ITEMS } from './key-items.ts'
import { machineFor } from './machines.ts'

const PRICES = { berry: 150, usual: 1000, strong: 4000 }
const STRONG =
  /^(Choice |Leftovers|Life Orb|Assault Vest|Focus Sash|Eviolite|Rocky Helmet|Heavy-Duty)/
const TREASURES: Readonly<Record<string, number>> = {
  'Big Nugget': 8000,
  'Rare Bone': 2000,
  'Pretty Feather': 400,
}
/** The others that are called a ball are thrown. */
const HELD_BALLS = ['Iron Ball', 'Light Ball']

/** Those that a battle has no use for, and so does not know of itself. */
export const ITEMS_TO_EVOLVE_WITH: readonly Plugin[] = [EVERSTONE, ...HELD_TO_EVOLVE]
  .filter((name) => !Object.hasOwn(ITEM_FACTS, name))
  .map((name) => defineHeldItem({ name }))

function builtInUse(name: string): Partial<ItemDefinition> {
  if (USED_TO_EVOLVE.has(name)) return evolving(name)
  if (name in TREASURES) return { price: TREASURES[name] * 2, hint: 'Shops pay well for it' }
  if (name.endsWith(' Ball') && !HELD_BALLS.includes(name)) return ballNamed(name)
  return (name.endsWith(' Berry') && HEALING_BERRIES[name.split(' ')[0]]) || {}
}

function bagItemOf({ name, details }: Effect): ItemDefinition {
  const isBerry = details.eat !== undefined || name.endsWith(' Berry')
  const evolves = HELD_TO_EVOLVE.has(name) ? 'Some Pokémon evolve while they hold it' : undefined
  const hints = [details.description?.replace(/\.$/, '') ?? hintOfHeld(name), evolves]
  return {
    id: idOfName(name),
    label: name,
    hint: hints.filter(Boolean).join('. ') || 'For a Pokémon to hold',
    price: isBerry ? PRICES.berry : STRONG.test(name) ? PRICES.strong : PRICES.usual,
    pocket: isBerry ? 'Berries' : undefined,
    ...(Object.hasOwn(ITEM_FACTS, name) && builtInUse(name)),
  }
}

/** They follow from the game's moves and held items, an author's included. */
export function standardItems(setup: Setup): ItemKind[] {
  const { items, moves } = catalogueIn(setup)
  const unheld = [...USED_TO_EVOLVE].filter((name) => !Object.hasOwn(ITEM_FACTS, name))
  const definitions: ItemDefinition[] = [
    ...FIELD_ITEMS,
    ...KEY_ITEMS,
    ...unheld.map((name) => ({ id: idOfName(name), label: name, ...evolving(name) })),
    ...items.all.map(bagItemOf),
    ...moves.all.filter(({ name }) => name !== 'Struggle').map(machineFor),
  ]
  return definitions.flatMap((definition) => defineItem(definition).items ?? [])
}
