import { type Choice, currentActivity, type Entity } from '@tallgrass/engine'
import {
  currentVisit,
  defineEncounter,
  type EncounterContext,
  positionOf,
} from '@tallgrass/overworld'
import { itemKind, itemsOf, moneyOf } from '@tallgrass/pokemon'
import type { ItemContext, ItemType } from '../bag/define-item.ts'
import { isRemedy } from '../bag/items.ts'
import { carriedItems, hasPockets, pageOfItems, pocketOf, pocketsOf } from '../bag/pockets.ts'
import {
  itemChoice,
  needsPokemon,
  patientChoices,
  useChoice,
  useItem,
  whyUnusable,
  worksInField,
} from '../bag/use-item.ts'
import { growUp, nextToGrow } from '../growth/learn-and-evolve.ts'
import { playJingle } from '../journey/journey.ts'
import { rulesOf } from '../journey/journey-rules.ts'
import { pickedPokemon } from '../party/party-choices.ts'
import { BACK, WITH_BACK } from './paging.ts'

const STATE = {
  item: 'string',
  pocket: 'string',
  page: 'u16',
  /** An item has started a scene or a battle, after which the bag stays shut. */
  closing: 'u8',
} as const
type Context = EncounterContext<typeof STATE>

const TO_LIST = { ...BACK, id: 'list' }
const POCKET = 'pocket:'

function inField({ world, trainer }: Context, pokemon: Entity = 0): ItemContext {
  return { world, trainer, pokemon, foe: 0, wild: false }
}

function canBeHeld({ world }: Context, item: ItemType): boolean {
  return rulesOf(world).holding?.fits(world, item) ?? false
}

/** What has no use here is listed all the same. */
function choiceFor(context: Context, item: ItemType): Choice {
  if (canBeHeld(context, item)) return itemChoice(inField(context), item)
  if (worksInField(item)) return useChoice(inField(context), item)
  const {
    catchMultiplier,
    battle,
    hint = battle ? 'Use it in a battle.' : 'It has no use here',
  } = item
  const disabled = catchMultiplier ? 'Throw it in a wild battle.' : hint
  const { hint: _, means, disabled: __, ...shown } = itemChoice(inField(context), item)
  return { ...shown, id: `held-${item.id}`, disabled, means }
}

function wholeBag(context: Context): Choice[] {
  const { world, trainer } = context
  const idle = Object.entries(itemsOf(world, trainer))
    .flatMap(([id, count]) => (count > 0 ? itemKind(world, id) : []))
    .filter((item) => !worksInField(item))
  return [...carriedItems(world).filter(worksInField), ...idle].map((item) =>
    choiceFor(context, item),
  )
}

function openPocket(context: Context): Choice[] {
  const { world, self, state, answer } = context
  const items = carriedItems(world)
  const pockets = pocketsOf(items)
  const wanted = answer?.startsWith(POCKET) ? answer.slice(POCKET.length) : state.pocket[self]
  const open = pockets.includes(wanted) ? wanted : (pockets[0] ?? '')
  const inside = items.filter((item) => pocketOf(item) === open)
  const page = pageOfItems(
    world,
    inside,
    open === state.pocket[self] ? state.page[self] : 0,
    answer,
  )
  state.pocket[self] = open
  state.page[self] = page.number
  const tabs = pockets.map(
    (pocket): Choice => ({
      id: POCKET + pocket,
      label: pocket,
      pocket,
      isOn: pocket === open,
      means: { type: 'open', menu: 'pocket' },
    }),
  )
  const entries = page.entries.map((item) => ({ ...choiceFor(context, item), pocket: open }))
  return [...entries, ...page.turns, ...(tabs.length > 1 ? tabs : [])]
}

function showBag(context: Context): void {
  const { world, trainer, ask } = context
  const choices = hasPockets(world) ? openPocket(context) : wholeBag(context)
  const text = `${choices.length > 0 ? 'Your bag.' : 'Your bag is empty.'} You have $${moneyOf(world, trainer)}.`
  ask(text, [...choices, BACK], { kind: 'bag', ...WITH_BACK })
}

function whereabouts({ world, trainer }: Context): string {
  return JSON.stringify([currentVisit(world), world.grid && positionOf(world, trainer)])
}

function use(context: Context, item: ItemType, pokemon?: Entity): void {
  const { world, self, state, say, start, finish } = context
  const facts = inField(context, pokemon)
  const before = whereabouts(context)
  let closes = false
  const close = (): void => {
    closes = true
  }
  useItem(facts, item, (keep) => item.field?.({ ...facts, say, start, keep, close }))
  if (currentActivity(world) !== self) state.closing[self] = 1
  else if (closes || whereabouts(context) !== before) finish()
  else if (item.raisesLevel || (item.field && nextToGrow(world))) start(growUp)
  else {
    if (isRemedy(item)) playJingle(world, 'item')
    showBag(context)
  }
}

function askUseOrHold(context: Context, item: ItemType): void {
  const choices: Choice[] = [
    {
      id: 'use',
      label: 'Use it',
      disabled: whyUnusable(inField(context), item),
      means: { type: 'use', item: item.id },
    },
    { id: 'hold', label: 'Give it to hold', means: { type: 'open', menu: 'holders' } },
    TO_LIST,
  ]
  context.ask([item.label, item.hint].filter(Boolean).join(': '), choices, { back: TO_LIST.id })
}

function take(context: Context, item: ItemType): void {
  const { world, answer, ask, start } = context
  const { holding } = rulesOf(world)
  if (holding && answer !== 'use' && canBeHeld(context, item)) {
    if (answer !== 'hold' && worksInField(item)) askUseOrHold(context, item)
    else start(holding.menu, { item: item.id })
  } else if (needsPokemon(item)) {
    const choices = [...patientChoices(inField(context), item), TO_LIST]
    ask(`Who gets the ${item.label}?`, choices, { back: TO_LIST.id })
  } else use(context, item)
}

export const bagMenu = defineEncounter({
  id: 'bag-menu',
  scene: true,
  state: STATE,
  system(context) {
    const { world, trainer, self, state, answer, finish } = context
    if (answer === BACK.id || state.closing[self]) return finish()
    const carried = carriedItems(world)
    const picked = carried.find(({ id }) => id === answer)
    if (picked) state.item[self] = picked.id
    const item = carried.find(({ id }) => id === state.item[self])
    const patient = pickedPokemon(world, trainer, 'give', answer)
    if (item && (picked || answer === 'use' || answer === 'hold')) take(context, item)
    else if (item && patient) use(context, item, patient)
    else showBag(context)
  },
})
