import { page } from '../page.ts'
import { BOTH_STORES, type Copy, database, type Slot, type Transaction } from './database.ts'

/** Holds the place of `areas` in a whole copy, whose checksum depends on the order of its fields. */
const AREAS_APART = '"areas":"stored apart"'

/** A slot with its saves as text. */
export interface StoredGame {
  readonly slot: Slot
  readonly text: string
  readonly lastGood?: string
}

/** Newest first. The built-in campaigns share a store, so a site with only one leaves the others' out. */
export async function listSlots(): Promise<Slot[]> {
  const slots = await (await database()).getAll('slots')
  return slots
    .filter(({ summary }) => !page.only || summary.campaign === page.only)
    .sort((a, b) => b.savedAt - a.savedAt)
}

/** How many times a slot has been written; 0 if there is no such slot. */
export async function revisionOf(id: string): Promise<number> {
  return (await (await database()).get('slots', id))?.revision ?? 0
}

/** Joins a copy as text, so that even a damaged one comes out as it is stored. */
async function textOf(copy: Copy, transaction: Transaction<'readonly'>): Promise<string> {
  const store = transaction.objectStore('areas')
  const texts = await Promise.all(copy.areas.map((key) => store.get(key)))
  if (copy.inPieces) return texts.join('')
  return copy.text.replace(AREAS_APART, () => `"areas":[${texts.join(',')}]`)
}

/** In one transaction, since a tab that plays on takes old pieces away. */
export async function readSlot(id: string): Promise<StoredGame> {
  const transaction = (await database()).transaction(BOTH_STORES)
  const slot = await transaction.objectStore('slots').get(id)
  if (!slot) throw new Error('That saved game is no longer in this browser.')
  const [text, lastGood] = await Promise.all([
    textOf(slot.current, transaction),
    slot.previous && textOf(slot.previous, transaction),
  ])
  return { slot, text, lastGood }
}

export async function exportSlot(id: string): Promise<string> {
  return (await readSlot(id)).text
}
