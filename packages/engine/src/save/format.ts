import type { Area } from '@tallgrass/areas'
import { hashText } from '../hash.ts'
import type { Snapshot } from './snapshot.ts'

export const SAVE_FORMAT = 'tallgrass-save'
export const SAVE_VERSION = 1

/** A save before it is turned into text. */
export interface SaveData extends Snapshot {
  readonly format: typeof SAVE_FORMAT
  readonly version: number
  readonly checksum: string
  /** Every command so far, for replays; see `history.ts`. Opening a save never runs them. */
  readonly history: string
}

/** A save that cannot be opened. `problem` is for programs, the message for people. */
export class SaveError extends Error {
  override readonly name = 'SaveError'
  readonly problem: 'not-a-save' | 'damaged' | 'newer' | 'missing-plugin' | 'unknown-campaign'

  constructor(problem: SaveError['problem'], message: string) {
    super(message)
    this.problem = problem
  }
}

/** Sources never change, so a large one is read once and not on every save. */
const areaHashes = new WeakMap<Area, number>()

export function hashOfArea(area: Area): number {
  const hash = areaHashes.get(area) ?? hashText(JSON.stringify(area))
  areaHashes.set(area, hash)
  return hash
}

/** Over the parsed data, so that a change of white space or line endings is no damage. */
export function checksumOf(save: Pick<SaveData, 'areas'>): string {
  const content = JSON.stringify({
    ...save,
    checksum: undefined,
    areas: save.areas.map(hashOfArea),
  })
  return hashText(content).toString(16).padStart(8, '0')
}

export function sealSave(snapshot: Snapshot, history: string): SaveData {
  const save = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    checksum: '',
    ...snapshot,
    history,
  } as const
  return { ...save, checksum: checksumOf(save) }
}
