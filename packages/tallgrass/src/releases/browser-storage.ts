import type { Page } from '@playwright/test'

interface ObjectStore {
  readonly name: string
  readonly keyPath: string | string[] | null
  readonly keys: readonly (string | number)[]
  readonly values: readonly unknown[]
}

interface Database {
  readonly name: string
  readonly version: number
  readonly stores: readonly ObjectStore[]
}

/** All that a page's origin keeps. */
export interface BrowserStorage {
  readonly local: Readonly<Record<string, string>>
  readonly databases: readonly Database[]
}

// The page is given source text, so the functions that run there use nothing from outside.

export function dumpStorage(page: Page): Promise<BrowserStorage> {
  return page.evaluate(async () => {
    const databases: Database[] = []
    for (const { name = '', version = 1 } of await indexedDB.databases()) {
      const opening = indexedDB.open(name)
      await new Promise((resolve) => opening.addEventListener('success', resolve))
      const stores: ObjectStore[] = []
      for (const storeName of opening.result.objectStoreNames) {
        const store = opening.result.transaction(storeName).objectStore(storeName)
        const [keys, values] = [store.getAllKeys(), store.getAll()]
        await new Promise((resolve) => store.transaction.addEventListener('complete', resolve))
        stores.push({
          name: storeName,
          keyPath: store.keyPath,
          keys: keys.result as string[],
          values: values.result,
        })
      }
      opening.result.close()
      databases.push({ name, version, stores })
    }
    return { local: { ...localStorage }, databases }
  })
}

/** The page must be of the game's origin, which must have stored nothing yet. */
export function restoreStorage(page: Page, storage: BrowserStorage): Promise<void> {
  return page.evaluate(async ({ local, databases }) => {
    Object.assign(localStorage, local)
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version)
      opening.addEventListener('upgradeneeded', () => {
        for (const { name, keyPath, keys, values } of stores) {
          const store = opening.result.createObjectStore(name, { keyPath })
          for (const [index, value] of values.entries())
            store.put(value, keyPath ? undefined : keys[index])
        }
      })
      await new Promise((resolve) => opening.addEventListener('success', resolve))
      opening.result.close()
    }
  }, storage)
}
