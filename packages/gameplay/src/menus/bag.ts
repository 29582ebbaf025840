import { type Choice, currentActivity, type Entity } from '@tallgrass/engine'
import {
  currentVisit,
  defineEncounter,
  type EncounterContext,
  positionOf,
} from '@tallgrass/overworld'
import { moneyOf, onShow } from '@tallgrass/pokemon'
import { bagList, LIST_STATE } from '../bag/bag-list.ts'
import type { ItemContext, ItemType } from '../bag/define-item.ts'
import { isRemedy } from '../bag/items.ts'
import { carriedItems, pocketOf } from '../bag/pockets.ts'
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
  ...LIST_STATE,
  /** An item has started a scene or a battle, after which the bag stays shut. */
  closing: 'u8',
} as const
type Context = EncounterContext<typeof STATE>

const TO_LIST = { ...BACK, id: 'list' }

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

function showBag(context: Context): void {
  const { world, trainer, ask } = context
  const { items, turns, input } = bagList(context)
  const entries = items.map((item) => ({ ...choiceFor(context, item), pocket: pocketOf(item) }))
  const empty = input?.value ? 'Nothing in your bag matches.' : 'Your bag is empty.'
  const text = `${items.length > 0 ? 'Your bag.' : empty} You have $${moneyOf(world, trainer)}.`
  ask(text, [...entries, ...turns, BACK], { kind: 'bag', input, ...WITH_BACK })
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
  const { world, trainer, ask } = context
  ask([item.label, item.hint].filter(Boolean).join(': '), choices, {
    dressedAs: 'item',
    inHand: onShow(world, trainer, item),
    back: TO_LIST.id,
  })
}

function askPatient(context: Context, item: ItemType): void {
  const { world, trainer, ask } = context
  const hint = pocketOf(item) === 'TMs' ? 'It can learn that move' : undefined
  const party = patientChoices(inField(context), item).map((choice) =>
    choice.disabled ? choice : { ...choice, hint },
  )
  const inHand = onShow(world, trainer, item)
  ask(`Who gets the ${item.label}?`, [...party, TO_LIST], { inHand, back: TO_LIST.id })
}

function take(context: Context, item: ItemType): void {
  const { world, answer, start } = context
  const { holding } = rulesOf(world)
  if (holding && answer !== 'use' && canBeHeld(context, item)) {
    if (answer !== 'hold' && worksInField(item)) askUseOrHold(context, item)
    else start(holding.menu, { item: item.id })
  } else if (needsPokemon(item)) askPatient(context, item)
  else use(context, item)
}

export const bagMenu = defineEncounter({
  id: 'bag-menu',
  scene: true,
  state: STATE,
  defaults: { search: '' },
  system(context) {
    const { world, trainer, self, state, answer, finish } = context
    if (answer === BACK.id || state.closing[self]) return finish()
    const carried = carriedItems(world)
    const picked = carried.find(({ id }) => id === answer && context.text === undefined)
    if (picked) state.item[self] = picked.id
    const item = carried.find(({ id }) => id === state.item[self])
    const patient = pickedPokemon(world, trainer, 'give', answer)
    if (item && (picked || answer === 'use' || answer === 'hold')) take(context, item)
    else if (item && patient) use(context, item, patient)
    else showBag(context)
  },
})
