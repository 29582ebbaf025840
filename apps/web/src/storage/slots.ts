import { type DBSchema, type IDBPDatabase, openDB } from 'idb'

/** What the list of saved games shows, kept beside the save so that listing opens none. */
export interface SlotSummary {
  readonly campaign: string
  readonly trainer: string
  readonly place: string
  /** The Pokédex numbers of the first few Pokémon. */
  readonly party: readonly number[]
  readonly over: boolean
}

/** Holds the place of a save's `areas`, since its checksum depends on the order of its fields. */
export const AREAS_APART = 'stored apart'

/** A save's JSON text without its `areas`, which are stored once each under these keys. */
export interface Copy {
  readonly text: string
  readonly areas: readonly string[]
}

export interface Slot {
  readonly id: string
  /** Counts the writes, so that a tab can tell when another has written. */
  readonly revision: number
  readonly savedAt: number
  readonly summary: SlotSummary
  readonly current: Copy
  /** The last good copy: what `current` was before the latest write. */
  readonly previous?: Copy
}

interface Stores extends DBSchema {
  slots: { key: string; value: Slot }
  areas: { key: string; value: string }
}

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

let opening: Promise<IDBPDatabase<Stores>> | undefined

async function database(): Promise<IDBPDatabase<Stores>> {
  opening ??= openDB<Stores>('tallgrass', 1, {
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

/** Newest first. */
export async function listSlots(): Promise<Slot[]> {
  return (await (await database()).getAll('slots')).sort((a, b) => b.savedAt - a.savedAt)
}

/** How many times a slot has been written; 0 if there is no such slot. */
export async function revisionOf(id: string): Promise<number> {
  return (await (await database()).get('slots', id))?.revision ?? 0
}

export async function readSlot(id: string): Promise<Slot> {
  const slot = await (await database()).get('slots', id)
  if (!slot) throw new Error('That saved game is no longer in this browser.')
  return slot
}

/** Joins a copy with its areas as text, so that even a damaged one comes out as it is stored. */
export async function textOf({ text, areas }: Copy): Promise<string> {
  const db = await database()
  const sources = await Promise.all(areas.map((key) => db.get('areas', key)))
  return text.replace(`"areas":"${AREAS_APART}"`, () => `"areas":[${sources.join(',')}]`)
}

export async function exportSlot(id: string): Promise<string> {
  return textOf((await readSlot(id)).current)
}

export interface SlotWrite extends Pick<Slot, 'id' | 'summary' | 'current'> {
  /** The revision that this write follows; 0 for a new slot. */
  readonly after: number
  /** An area's JSON text, asked for only if the area is not stored yet. */
  areaText(key: string): string
}

/** One transaction: it all lands or none of it does. */
export async function writeSlot({
  id,
  after,
  summary,
  current,
  areaText,
}: SlotWrite): Promise<void> {
  const transaction = (await database()).transaction(['slots', 'areas'], 'readwrite')
  const slots = transaction.objectStore('slots')
  const areas = transaction.objectStore('areas')
  async function write(): Promise<void> {
    const old = await slots.get(id)
    if ((old?.revision ?? 0) !== after) throw new StaleSlotError(old ? 'overtaken' : 'deleted')
    for (const key of current.areas) {
      if (!old?.current.areas.includes(key)) await areas.put(areaText(key), key)
    }
    await slots.put({
      id,
      revision: after + 1,
      savedAt: Date.now(),
      summary,
      current,
      previous: old?.current,
    })
  }
  await Promise.all([write(), transaction.done])
}

/** Also drops the areas that no other save uses. */
export async function deleteSlot(id: string): Promise<void> {
  const transaction = (await database()).transaction(['slots', 'areas'], 'readwrite')
  await transaction.objectStore('slots').delete(id)
  const left = await transaction.objectStore('slots').getAll()
  const used = new Set(
    left.flatMap(({ current, previous }) => [...current.areas, ...(previous?.areas ?? [])]),
  )
  const areas = transaction.objectStore('areas')
  for (const key of await areas.getAllKeys()) if (!used.has(key)) await areas.delete(key)
  await transaction.done
  deletions.postMessage(id)
}
