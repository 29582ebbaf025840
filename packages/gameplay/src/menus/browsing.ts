// What the box and the Pokédex share: a long list in pages of 30, with a search, a type and an order.
import { quote } from '@tallgrass/dex'
import { type Choice, NAME_LENGTH, type PromptOptions } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { ELEMENTS, type ElementName } from '@tallgrass/pokemon'
import { indexIn } from '../party/party-choices.ts'
import { BACK, type Page, pageOf, WITH_BACK } from './paging.ts'

/** How a long list is being looked through. */
export interface Browsing {
  readonly query: string
  readonly element?: ElementName
  /** The order's label. */
  readonly order: string
  /** Counts from 0. */
  readonly page: number
  readonly pages: number
  /** How many fit the query and the type, and how many there are. */
  readonly found: number
  readonly total: number
}

declare module '@tallgrass/engine' {
  interface PromptOptions {
    readonly browsing?: Browsing
  }

  interface MeaningKinds {
    /** Shows the same list in larger pages, with search and sort. A client with a grid picks it unasked. */
    browse: Record<never, never>
    /** Goes to a page, counted from 0. */
    turnTo: { page: number }
    sort: { by: string }
    /** Shows only those of the choice's `element`, or all if it has none. */
    filter: Record<never, never>
  }
}

export interface Order<T> {
  readonly id: string
  readonly label: string
  arrange(entries: readonly T[]): readonly T[]
  /** What an entry is sorted by, in a word or two. */
  markOf(entry: T): string
}

export interface Collection<T> {
  readonly entries: readonly T[]
  /** The first is the usual one. */
  readonly orders: readonly Order<T>[]
  search(entries: readonly T[], query: string): readonly T[]
  elementsOf(entry: T): readonly ElementName[]
}

export const BROWSING = {
  isBrowsing: 'u8',
  page: 'u16',
  query: 'string',
  element: 'string',
  order: 'u8',
} as const
type Context = Pick<EncounterContext<typeof BROWSING>, 'self' | 'state' | 'answer' | 'text' | 'ask'>

const GRID_SIZE = 30
export const SEARCH = { label: 'Search', maxLength: NAME_LENGTH, optional: true }
export const TO_LIST: Choice = { ...BACK, id: 'list' }
export const BROWSE: Choice = { id: 'browse', label: 'Search and sort', means: { type: 'browse' } }

/** With more pages than this, only some are offered to go to. */
const MOST_STOPS = 40

/** Whether the menu is past its first, short pages. Replays hold answers to those, so they stay. */
export function isBrowsing({ self, state, answer }: Context): boolean {
  if (answer === BROWSE.id) {
    state.isBrowsing[self] = 1
    state.page[self] = 0
  }
  return state.isBrowsing[self] === 1
}

function orderOf<T>({ self, state }: Context, { orders }: Collection<T>): Order<T> {
  return orders[state.order[self]] ?? orders[0]
}

function elementOf({ self, state }: Context): ElementName | undefined {
  return ELEMENTS.find((name) => name === state.element[self])
}

function searched<T>({ self, state }: Context, { entries, search }: Collection<T>): readonly T[] {
  return state.query[self] ? search(entries, state.query[self]) : entries
}

function foundIn<T>(context: Context, collection: Collection<T>): readonly T[] {
  const element = elementOf(context)
  const fitting = searched(context, collection).filter(
    (entry) => !element || collection.elementsOf(entry).includes(element),
  )
  return orderOf(context, collection).arrange(fitting)
}

function pageChoices<T>(context: Context, collection: Collection<T>): Choice[] {
  const found = foundIn(context, collection)
  const { markOf } = orderOf(context, collection)
  const stride = GRID_SIZE * Math.ceil(found.length / GRID_SIZE / MOST_STOPS)
  const choices: Choice[] = []
  for (let at = 0; at < found.length; at += stride) {
    const page = at / GRID_SIZE
    const last = found[Math.min(found.length, at + stride) - 1]
    choices.push({
      id: `page-${page}`,
      label: `Page ${page + 1}`,
      hint: [...new Set([markOf(found[at]), markOf(last)])].join(' to '),
      isOn: page === context.state.page[context.self] || undefined,
      means: { type: 'turnTo', page },
    })
  }
  return choices
}

function typeChoices<T>(context: Context, collection: Collection<T>): Choice[] {
  const entries = searched(context, collection)
  const elements = entries.flatMap(collection.elementsOf)
  const all = [undefined, ...ELEMENTS.filter((element) => elements.includes(element))]
  return all.map((element) => ({
    id: `type-${element?.toLowerCase() ?? 'any'}`,
    label: element ?? 'Any type',
    hint: `${element ? elements.filter((one) => one === element).length : entries.length} Pokémon`,
    element,
    isOn: element === elementOf(context) || undefined,
    means: { type: 'filter' },
  }))
}

function orderChoices<T>(context: Context, collection: Collection<T>): Choice[] {
  return collection.orders.map((order, index) => ({
    id: `order-${index}`,
    label: order.label,
    isOn: order === orderOf(context, collection) || undefined,
    means: { type: 'sort', by: order.id },
  }))
}

const PICKERS = [
  { id: 'pages', text: 'Which page?', choicesOf: pageChoices },
  { id: 'types', text: 'Which type?', choicesOf: typeChoices },
  { id: 'orders', text: 'In what order?', choicesOf: orderChoices },
]

/** Asks for a page, a type or an order, if that is what the answer wants. False if it does not. */
export function askHowToBrowse<T>(context: Context, collect: () => Collection<T>): boolean {
  const picker = PICKERS.find(({ id }) => id === context.answer)
  if (!picker) return false
  const choices = [...picker.choicesOf(context, collect()), TO_LIST]
  context.ask(picker.text, choices, { kind: 'picker', back: TO_LIST.id })
  return true
}

function takeAnswer({ self, state, answer = '', text = '' }: Context): void {
  const order = indexIn(answer, 'order')
  const isType = answer.startsWith('type-')
  if (answer === 'text') state.query[self] = text
  if (order !== undefined) state.order[self] = order
  if (isType)
    state.element[self] = ELEMENTS.find((one) => answer === `type-${one.toLowerCase()}`) ?? ''
  const startsOver = answer === 'text' || isType || order !== undefined
  state.page[self] = startsOver ? 0 : (indexIn(answer, 'page') ?? state.page[self])
}

function toolsOf({ element, order, page, pages }: Browsing): Choice[] {
  const open = (id: string, label: string, hint: string): Choice => ({
    id,
    label,
    hint,
    means: { type: 'open', menu: id },
  })
  return [
    ...(pages > 1 ? [open('pages', 'Go to a page', `${page + 1} of ${pages}`)] : []),
    open('types', 'Type', element ?? 'Any'),
    open('orders', 'Sort', order),
  ]
}

export interface BrowsedPage<T> extends Pick<Page<T>, 'entries'> {
  /** Those that turn pages, sort, filter and leave. */
  readonly choices: readonly Choice[]
  /** Says what was searched for, if anything was. */
  readonly note: string
  readonly options: PromptOptions
}

/** The page that is open, once the answer has had its say. */
export function browse<T>(context: Context, collection: Collection<T>): BrowsedPage<T> {
  const { self, state, answer } = context
  takeAnswer(context)
  const found = foundIn(context, collection)
  const { entries, number, turns } = pageOf(found, state.page[self], answer, GRID_SIZE)
  state.page[self] = number
  const browsing: Browsing = {
    query: state.query[self],
    element: elementOf(context),
    order: orderOf(context, collection).label,
    page: number,
    pages: Math.max(1, Math.ceil(found.length / GRID_SIZE)),
    found: found.length,
    total: collection.entries.length,
  }
  const wishes = [browsing.query && quote(browsing.query), browsing.element].filter(Boolean)
  const verb = found.length === 1 ? 'fits' : 'fit'
  return {
    entries,
    choices: [...turns, ...toolsOf(browsing), BACK],
    note: wishes.length > 0 ? ` ${found.length} ${verb} ${wishes.join(' and ')}.` : '',
    options: { browsing, input: SEARCH, ...WITH_BACK },
  }
}

/** By code point, which unlike a locale's order is the same on every machine. */
export function sortedByText<T>(entries: readonly T[], textOf: (entry: T) => string): T[] {
  return entries
    .map((entry) => ({ entry, text: textOf(entry) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ entry }) => entry)
}
