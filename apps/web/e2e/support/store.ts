import type { Page } from '@playwright/test'
import type { Slot } from '../../src/storage/database.ts'

export interface Stored {
  readonly slots: Slot[]
  /** The pieces and areas, by their keys. */
  readonly pieces: Record<string, string>
}

/** All that lies in IndexedDB, after storing `replacement` if there is one. */
export function storage(page: Page, replacement?: Slot, name = 'tallgrass'): Promise<Stored> {
  return page.evaluate(
    async ({ replacement, name }) => {
      const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result)
          request.onerror = () => reject(request.error)
        })
      const database = await resultOf(indexedDB.open(name))
      const transaction = database.transaction(['slots', 'areas'], 'readwrite')
      if (replacement) transaction.objectStore('slots').put(replacement)
      const slots = await resultOf(transaction.objectStore('slots').getAll())
      const keys = await resultOf(transaction.objectStore('areas').getAllKeys())
      const texts = await resultOf(transaction.objectStore('areas').getAll())
      database.close()
      return { slots, pieces: Object.fromEntries(keys.map((key, index) => [key, texts[index]])) }
    },
    { replacement, name },
  )
}

export async function storedSlots(page: Page, replacement?: Slot): Promise<Slot[]> {
  return (await storage(page, replacement)).slots
}

/** The checksums of the stored games: each stands for a whole state. */
export async function storedChecksums(page: Page): Promise<string[]> {
  const { slots, pieces } = await storage(page)
  return slots.map(({ current }) => {
    const text = current.inPieces ? current.areas.map((key) => pieces[key]).join('') : current.text
    return /"checksum":"(\w+)"/.exec(text)?.[1] ?? ''
  })
}
