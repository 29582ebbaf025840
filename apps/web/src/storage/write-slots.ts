import { changeStores, type Transaction } from './database.ts'
import { planWrite, type SlotWrite } from './plan-write.ts'

/** Another tab has written to the slot, or deleted it, since this one read it. */
export class StaleSlotError extends Error {
  readonly how: 'overtaken' | 'deleted'

  constructor(how: StaleSlotError['how']) {
    super(`The saved game was ${how} in another tab.`)
    this.how = how
  }
}

/** Reaches the other tabs, never this one. */
const deletions = new BroadcastChannel('tallgrass-deletions')

export function onSlotDeleted(listener: () => void): void {
  deletions.addEventListener('message', listener)
}

/** Deletes the pieces and areas that no slot uses. */
async function sweep(transaction: Transaction<'readwrite'>): Promise<void> {
  const slots = await transaction.objectStore('slots').getAll()
  const used = new Set(
    slots.flatMap(({ current, previous }) => [...current.areas, ...(previous?.areas ?? [])]),
  )
  const store = transaction.objectStore('areas')
  const unused = (await store.getAllKeys()).filter((key) => !used.has(key))
  await Promise.all(unused.map((key) => store.delete(key)))
}

export function writeSlot(write: SlotWrite): Promise<void> {
  return changeStores(async (transaction) => {
    const slots = transaction.objectStore('slots')
    const pieces = transaction.objectStore('areas')
    const old = await slots.get(write.id)
    if ((old?.revision ?? 0) !== write.after)
      throw new StaleSlotError(old ? 'overtaken' : 'deleted')
    const { slot, added, removed, freesAreas } = planWrite(old, write)
    // All are sent at once: a page that is closing gets few more turns.
    await Promise.all([
      ...added.map(async ([key, text]) => pieces.put(text, key)),
      ...removed.map(async (key) => pieces.delete(key)),
      ...[slot].map(async (record) => slots.put(record)),
    ])
    if (freesAreas) await sweep(transaction)
  })
}

export async function deleteSlot(id: string): Promise<void> {
  await changeStores(async (transaction) => {
    await transaction.objectStore('slots').delete(id)
    await sweep(transaction)
  })
  deletions.postMessage(id)
}
