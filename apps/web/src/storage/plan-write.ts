import { SAVE_FORMAT, SAVE_VERSION } from '@tallgrass/engine'
import type { Copy, Slot } from './database.ts'
import { keysNotIn, type Pieces } from './pieces.ts'

const HEADING = JSON.stringify({ format: SAVE_FORMAT, version: SAVE_VERSION })

export interface SlotWrite extends Pick<Slot, 'id' | 'summary'> {
  /** The revision that this write follows; 0 for a new slot. */
  readonly after: number
  readonly pieces: Pieces
  /** Leaves the last good copy as it is, because the current one is in doubt. */
  readonly keepsLastGood?: boolean
}

/** All that one write changes in storage. */
export interface WritePlan {
  readonly slot: Slot
  readonly added: readonly (readonly [key: number, text: string])[]
  readonly removed: readonly number[]
  /** A whole copy has gone, whose areas other slots may still use. */
  readonly freesAreas: boolean
}

export function planWrite(old: Slot | undefined, write: SlotWrite): WritePlan {
  const { id, after, summary, pieces, keepsLastGood } = write
  const { keys, texts } = pieces
  const current: Copy = { inPieces: true, text: HEADING, areas: keys }
  const [previous, gone] = keepsLastGood
    ? [old?.previous, old?.current]
    : [old?.current, old?.previous]
  const fresh = keysNotIn(keys, old?.current.areas ?? [])
  return {
    slot: { id, revision: after + 1, savedAt: Date.now(), summary, current, previous },
    added: fresh.map((key) => [key, texts[keys.indexOf(key)]]),
    removed: gone?.inPieces ? keysNotIn(keysNotIn(gone.areas, keys), previous?.areas ?? []) : [],
    freesAreas: gone !== undefined && !gone.inPieces,
  }
}
