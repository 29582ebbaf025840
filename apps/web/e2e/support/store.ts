import type { Page } from '@playwright/test'
import type { Slot } from '../../src/storage/slots.ts'

/** Every slot as it lies in IndexedDB, after storing `replacement` if there is one. */
export function storedSlots(page: Page, replacement?: Slot): Promise<Slot[]> {
  return page.evaluate(async (replacement) => {
    const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result)
        request.onerror = () => reject(request.error)
      })
    const database = await resultOf(indexedDB.open('tallgrass'))
    const slots = database.transaction('slots', 'readwrite').objectStore('slots')
    if (replacement) slots.put(replacement)
    const all = await resultOf(slots.getAll())
    database.close()
    return all
  }, replacement)
}

/** The checksums of the stored games: each stands for a whole state. */
export async function storedChecksums(page: Page): Promise<string[]> {
  return (await storedSlots(page)).map(({ current }) => JSON.parse(current.text).checksum)
}
