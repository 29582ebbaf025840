// Which of the bag's items are listed: all, a page of a pocket, or what a search finds.
import { nameKey } from '@tallgrass/dex'
import type { Choice, TextInput } from '@tallgrass/engine'
import type { EncounterContext } from '@tallgrass/overworld'
import { itemKind, itemsOf } from '@tallgrass/pokemon'
import { pageOf } from '../menus/paging.ts'
import type { ItemType } from './define-item.ts'
import { carriedItems, hasPockets, ITEMS_A_PAGE, pocketOf, pocketsOf } from './pockets.ts'
import { worksInField } from './use-item.ts'

export const LIST_STATE = { pocket: 'string', page: 'u16', search: 'string' } as const
type Context = EncounterContext<typeof LIST_STATE>

export interface BagList {
  readonly items: readonly ItemType[]
  /** The choices that turn the pages and open the pockets. */
  readonly turns: readonly Choice[]
  readonly input?: TextInput
}

const POCKET = 'pocket:'
const SEARCH: TextInput = { label: 'Search', maxLength: 40, optional: true }

function wholeBag({ world, trainer }: Context): BagList {
  const idle = Object.entries(itemsOf(world, trainer))
    .flatMap(([id, count]) => (count > 0 ? itemKind(world, id) : []))
    .filter((item) => !worksInField(item))
  return { items: [...carriedItems(world).filter(worksInField), ...idle], turns: [] }
}

function tabOf(pocket: string, isOn: boolean): Choice {
  const means = { type: 'open', menu: 'pocket' } as const
  return { id: POCKET + pocket, label: pocket, pocket, isOn, means }
}

/** Those that have the words in their name come before those that have them in their hint. */
function found(items: readonly ItemType[], search: string): ItemType[] {
  const key = nameKey(search)
  const holding = (textOf: (item: ItemType) => string | undefined): ItemType[] =>
    items.filter((item) => key !== '' && nameKey(textOf(item) ?? '').includes(key))
  return [...new Set([...holding(({ label }) => label), ...holding(({ hint }) => hint)])]
}

function openPocket({ world, self, state, answer, text }: Context): BagList {
  const carried = carriedItems(world)
  const pockets = pocketsOf(carried)
  const tab = answer?.startsWith(POCKET) ? answer.slice(POCKET.length) : undefined
  const wanted = tab ?? state.pocket[self]
  const open = pockets.includes(wanted) ? wanted : (pockets[0] ?? '')
  const search = text ?? (tab ? '' : state.search[self])
  const isSameList = open === state.pocket[self] && search === state.search[self]
  const inside = search ? found(carried, search) : carried.filter((item) => pocketOf(item) === open)
  const page = pageOf(inside, isSameList ? state.page[self] : 0, answer, ITEMS_A_PAGE)
  state.pocket[self] = open
  state.search[self] = search
  state.page[self] = page.number
  const tabs = pockets.map((pocket) => tabOf(pocket, pocket === open && !search))
  return {
    items: page.entries,
    turns: [...page.turns, ...(tabs.length > 1 || search ? tabs : [])],
    input: carried.length > ITEMS_A_PAGE || search ? { ...SEARCH, value: search } : undefined,
  }
}

export function bagList(context: Context): BagList {
  return hasPockets(context.world) ? openPocket(context) : wholeBag(context)
}
