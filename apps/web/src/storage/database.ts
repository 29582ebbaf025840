import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb'
import { storageName } from '../page.ts'

// A tab or an offline copy of the first release may share this database. So it keeps its version
// and its two stores, and `areas` lists all that a copy needs: that release deletes the rest.

/** What the list of saved games shows, kept beside the save so that listing opens none. */
export interface SlotSummary {
  readonly campaign: string
  readonly trainer: string
  readonly place: string
  /** The Pokédex numbers of the first few Pokémon. */
  readonly party: readonly number[]
  readonly over: boolean
}

/** A save as the first release stored it: its text, but for areas that all slots share. */
export interface WholeCopy {
  readonly inPieces?: undefined
  readonly text: string
  readonly areas: readonly string[]
}

/** A save whose pieces belong to one slot. */
export interface PiecedCopy {
  readonly inPieces: true
  /** Only a heading, from which the first release can tell that it needs updating. */
  readonly text: string
  /** The keys of the pieces, in order. */
  readonly areas: readonly number[]
}

export type Copy = WholeCopy | PiecedCopy

export interface Slot {
  readonly id: string
  /** Counts the writes, so that a tab can tell when another has written. */
  readonly revision: number
  readonly savedAt: number
  readonly summary: SlotSummary
  readonly current: Copy
  /** The last good copy: as a rule, what `current` was before the latest write. */
  readonly previous?: Copy
}

interface Stores extends DBSchema {
  slots: { key: string; value: Slot }
  areas: { key: string | number; value: string }
}

export const BOTH_STORES: ['slots', 'areas'] = ['slots', 'areas']

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Stores,
  typeof BOTH_STORES,
  Mode
>

let opening: Promise<IDBPDatabase<Stores>> | undefined

export async function database(): Promise<IDBPDatabase<Stores>> {
  opening ??= openDB<Stores>(storageName, 1, {
    upgrade(db) {
      db.createObjectStore('slots', { keyPath: 'id' })
      db.createObjectStore('areas')
    },
    terminated() {
      opening = undefined
    },
  })
  return opening.catch((error) => {
    opening = undefined
    throw error
  })
}

/** One transaction: all of the change lands, or none of it does. */
export async function changeStores(
  change: (transaction: Transaction<'readwrite'>) => Promise<void>,
): Promise<void> {
  const transaction = (await database()).transaction(BOTH_STORES, 'readwrite')
  const changed = change(transaction).catch((error) => {
    // A request that fails ends the transaction by itself. An exception would let the rest land.
    try {
      transaction.abort()
    } catch {}
    throw error
  })
  await Promise.all([changed, transaction.done])
}
