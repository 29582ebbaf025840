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
  onShow,
  pageOfItems,
  playJingle,
  property,
  takeItem,
  takeMoney,
} from '../kit.ts'

const BASIC_STOCK = ['poke-ball', 'potion']
const CLERK = { kind: 'shop', speaker: 'Clerk', portrait: 'clerk' }
const SELL = 'sell-'

const STATE = { page: 'u16', selling: 'u8' } as const
type Context = EncounterContext<typeof STATE, unknown>

function resaleOf({ price = 0, sellsFor, key }: ItemKind): number {
  return key ? 0 : (sellsFor ?? Math.floor(price / 2))
}

function openPage({ world, self, state, answer }: Context, choices: readonly Choice[]): Choice[] {
  const { number, entries, turns } = pageOfItems(world, choices, state.page[self], answer)
  state.page[self] = number
  return [...entries, ...turns]
}

function whyNotSold(
  { world, trainer }: Context,
  { id, price = 0, key }: ItemKind,
): string | undefined {
  const money = moneyOf(world, trainer)
  if (price === 0) return 'Not for sale.'
  if (key && countOf(world, trainer, id) > 0) return 'One is all that you need.'
  return money < price ? `You have only $${money}.` : undefined
}

function saleChoices({ world, trainer }: Context): Choice[] {
  return itemKinds(world)
    .filter((item) => resaleOf(item) > 0 && countOf(world, trainer, item.id) > 0)
    .map((item) => ({
      id: `${SELL}${item.id}`,
      ...onShow(world, trainer, item, resaleOf(item)),
      means: { type: 'sell', item: item.id },
      label: `${item.label} $${resaleOf(item)}`,
      hint: `You have ${countOf(world, trainer, item.id)}`,
      irreversible: true,
    }))
}

function askPurchase(context: Context, stock: readonly string[]): void {
  const { world, trainer, ask } = context
  const money = moneyOf(world, trainer)
  const offers = stock.map((id): Choice => {
    const item = itemKind(world, id)
    const { label, hint, price = 0 } = item
    return {
      id,
      ...onShow(world, trainer, item, price),
      means: { type: 'buy', item: id },
      label: `${label} $${price}`,
      hint: `${hint ? `${hint}. ` : ''}You have ${countOf(world, trainer, id)}`,
      disabled: whyNotSold(context, item),
      irreversible: true,
    }
  })
  const nothing = saleChoices(context).length === 0 ? 'You have nothing to sell.' : undefined
  const choices: Choice[] = [
    ...openPage(context, offers),
    { id: 'sell', label: 'Sell', disabled: nothing, means: { type: 'open', menu: 'sell' } },
    { id: 'exit', label: 'Exit', means: { type: 'back' } },
  ]
  ask(`What can I get you? You have $${money}.`, choices, { ...CLERK, back: 'exit' })
}

function buy({ world, trainer, say }: Context, id: string): void {
  const { label, price = 0 } = itemKind(world, id)
  if (!takeMoney(world, trainer, price)) return
  giveItem(world, trainer, id)
  say(`You bought one ${label} for $${price}.`)
}

function sell({ world, trainer, say }: Context, item: ItemKind): void {
  if (!takeItem(world, trainer, item.id)) return
  giveMoney(world, trainer, resaleOf(item))
  say(`You sold one ${item.label} for $${resaleOf(item)}.`)
}

/** Sells its `stock`, and buys whatever has a price. */
export const shop = defineEncounter({
  id: 'shop',
  about:
    'Sells its stock, and buys whatever has a price. Give it the sprite `clerk`, or a `building`.',
  sprite: 'door',
  solid: true,
  state: STATE,
  properties: (game) =>
    property.shape({
      stock: property.about(
        'Such as `Potion, Poké Ball`.',
        property.optional(property.itemsIn(game), BASIC_STOCK),
      ),
    }),
  system(context) {
    const { world, trainer, self, state, properties, answer, ask, finish } = context
    if (answer === 'exit') return finish()
    const { stock } = properties
    const sold = answer?.startsWith(SELL) ? itemKind(world, answer.slice(SELL.length)) : undefined
    if (!answer) playJingle(world, 'door')
    else if (sold) sell(context, sold)
    else if (stock.includes(answer)) buy(context, answer)
    if (!answer || answer === 'sell' || answer === 'buy') state.page[self] = 0
    const turnsSales = state.selling[self] === 1 && (answer === 'next' || answer === 'previous')
    state.selling[self] = 0
    if (answer !== 'sell' && !sold && !turnsSales) return askPurchase(context, stock)
    const choices: Choice[] = [
      ...openPage(context, saleChoices(context)),
      { id: 'buy', label: 'Back', means: { type: 'back' } },
    ]
    state.selling[self] = Number(choices.some(({ means }) => means?.type === 'page'))
    ask(`What are you selling? You have $${moneyOf(world, trainer)}.`, choices, {
      ...CLERK,
      back: 'buy',
    })
  },
})
