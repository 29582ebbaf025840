// What using an item has in common in the field and in a battle.

import {
  blaming,
  type Choice,
  type Entity,
  irreversible,
  meaning,
  runFor,
  say,
} from '@tallgrass/engine'
import { countOf, onShow, takeItem } from '@tallgrass/pokemon'
import { isEgg, teamOf } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { partyChoices } from '../party/party-choices.ts'
import type { ItemContext, ItemType } from './define-item.ts'
import { isRemedy } from './items.ts'
import { applyRemedy, whyUseless } from './remedies.ts'

export function worksInField(item: ItemType): boolean {
  return isRemedy(item) || item.field !== undefined
}

export function worksInBattle(item: ItemType): boolean {
  return (isRemedy(item) && !item.raisesLevel) || item.battle !== undefined
}

export function needsPokemon(item: ItemType): boolean {
  return isRemedy(item) || item.onPokemon === true
}

function whyNot(context: ItemContext, item: ItemType): string | undefined {
  const { world, pokemon } = context
  if (pokemon && isEgg(world, pokemon)) return 'It is an egg.'
  if (isRemedy(item))
    return whyUseless(world, item, pokemon) ?? rulesOf(world).whyForbidden?.(world, item, pokemon)
  return blaming(`item:${item.id}`, () => item.useless?.(context)) || undefined
}

/** Why an item that works here cannot be used now, on anyone. */
export function whyUnusable(context: ItemContext, item: ItemType): string | undefined {
  if (!needsPokemon(item)) return whyNot(context, item)
  const reasons = teamOf(context.world).map((pokemon) => whyNot({ ...context, pokemon }, item))
  if (reasons.includes(undefined)) return undefined
  if (isRemedy(item)) return 'Nobody needs it now.'
  return new Set(reasons).size === 1 ? reasons[0] : 'It is of no use to any of your Pokémon now.'
}

/** An item of the bag, under its own id. */
export function itemChoice(
  { world, trainer }: ItemContext,
  item: ItemType,
  disabled?: string,
): Choice {
  const count = countOf(world, trainer, item.id)
  return {
    id: item.id,
    ...onShow(world, trainer, item),
    label: item.key && count === 1 ? item.label : `${item.label} x${count}`,
    hint: item.hint,
    means: { type: 'use', item: item.id },
    disabled,
  }
}

/** A choice that spends an item at once is guarded against a stray press. */
export function useChoice(context: ItemContext, item: ItemType): Choice {
  const choice = itemChoice(context, item, whyUnusable(context, item))
  return needsPokemon(item) || item.key ? choice : { ...choice, irreversible: true }
}

/** The party, as `give-INDEX`. */
export function patientChoices(context: ItemContext, item: ItemType): Choice[] {
  const refusal = (pokemon: Entity): string | undefined => whyNot({ ...context, pokemon }, item)
  const party = partyChoices(context.world, context.trainer, 'give', refusal)
  return irreversible(meaning({ type: 'treat', item: item.id }, party))
}

/** Has an item take effect, and spends it. `hook` runs its own code, unless it is a plain remedy. */
export function useItem(
  { world, trainer, pokemon }: ItemContext,
  item: ItemType,
  hook: (keep: () => void) => unknown,
): void {
  let isSpent = !item.key
  if (isRemedy(item)) {
    if (isSpent) takeItem(world, trainer, item.id)
    say(world, `You used ${isSpent ? 'one' : 'the'} ${item.label}.`)
    applyRemedy(world, item, pokemon)
    return
  }
  runFor(world, `item:${item.id}`, () => {
    const result = hook(() => {
      isSpent = false
    })
    if (!(result instanceof Promise)) return
    result.catch(() => {})
    throw new Error('Its function is async. It must return at once: start a scene to ask anything.')
  })
  if (isSpent) takeItem(world, trainer, item.id)
}
