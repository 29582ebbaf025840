import * as v from 'valibot'
import type { Choice, ItemKind } from '../kit.ts'
import {
  countOf,
  defineEncounter,
  type EncounterContext,
  giveItem,
  giveMoney,
  itemKind,
  itemKinds,
  moneyOf,
  playJingle,
  property,
  takeItem,
  takeMoney,
} from '../kit.ts'

const BASIC_STOCK = ['poke-ball', 'potion']
const CLERK = { kind: 'shop', speaker: 'Clerk', portrait: 'clerk' }
const SELL = 'sell-'

function resaleOf({ price = 0, sellsFor }: ItemKind): number {
  return sellsFor ?? Math.floor(price / 2)
}

function saleChoices({ world, trainer }: EncounterContext): Choice[] {
  return itemKinds(world)
    .filter((item) => resaleOf(item) > 0 && countOf(world, trainer, item.id) > 0)
    .map((item) => ({
      id: `${SELL}${item.id}`,
      item: item.id,
      means: { type: 'sell', item: item.id },
      label: `${item.label} $${resaleOf(item)}`,
      hint: `You have ${countOf(world, trainer, item.id)}`,
      irreversible: true,
    }))
}

function askPurchase(context: EncounterContext, stock: readonly string[]): void {
  const { world, trainer, ask } = context
  const money = moneyOf(world, trainer)
  const offers = stock.map((id): Choice => {
    const { label, hint, price = 0 } = itemKind(world, id)
    return {
      id,
      item: id,
      means: { type: 'buy', item: id },
      label: `${label} $${price}`,
      hint: `${hint ? `${hint}. ` : ''}You have ${countOf(world, trainer, id)}`,
      disabled:
        price === 0 ? 'Not for sale.' : money < price ? `You have only $${money}.` : undefined,
      irreversible: true,
    }
  })
  const nothing = saleChoices(context).length === 0 ? 'You have nothing to sell.' : undefined
  const choices: Choice[] = [
    ...offers,
    { id: 'sell', label: 'Sell', disabled: nothing, means: { type: 'open', menu: 'sell' } },
    { id: 'exit', label: 'Exit', means: { type: 'back' } },
  ]
  ask(`What can I get you? You have $${money}.`, choices, { ...CLERK, back: 'exit' })
}

function buy({ world, trainer, say }: EncounterContext, id: string): void {
  const { label, price = 0 } = itemKind(world, id)
  if (!takeMoney(world, trainer, price)) return
  giveItem(world, trainer, id)
  say(`You bought one ${label} for $${price}.`)
}

function sell({ world, trainer, say }: EncounterContext, item: ItemKind): void {
  if (!takeItem(world, trainer, item.id)) return
  giveMoney(world, trainer, resaleOf(item))
  say(`You sold one ${item.label} for $${resaleOf(item)}.`)
}

/** Sells its `stock`, and buys whatever has a price. */
export const shop = defineEncounter({
  id: 'shop',
  sprite: 'door',
  solid: true,
  properties: ({ items }) =>
    v.object({ stock: v.optional(property.listOf(property.oneOf(items)), BASIC_STOCK) }),
  system(context) {
    const { world, trainer, properties, answer, ask, finish } = context
    if (answer === 'exit') return finish()
    const { stock } = properties
    const sold = answer?.startsWith(SELL) ? itemKind(world, answer.slice(SELL.length)) : undefined
    if (!answer) playJingle(world, 'door')
    else if (sold) sell(context, sold)
    else if (stock.includes(answer)) buy(context, answer)
    if (answer !== 'sell' && !sold) return askPurchase(context, stock)
    const choices: Choice[] = [
      ...saleChoices(context),
      { id: 'buy', label: 'Back', means: { type: 'back' } },
    ]
    ask(`What are you selling? You have $${moneyOf(world, trainer)}.`, choices, {
      ...CLERK,
      back: 'buy',
    })
  },
})
