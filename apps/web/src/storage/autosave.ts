import { hashOfArea } from '@tallgrass/engine'
import type { ReadableGame } from '../play/awaited-game.ts'
import {
  AREAS_APART,
  revisionOf,
  type Slot,
  type SlotSummary,
  StaleSlotError,
  writeSlot,
} from './slots.ts'

/** Writes are at least this far apart, so that walking does not write on every step. */
const PAUSE_MS = 400
/** Storage that has not answered in this time is taken to be stuck. */
const PATIENCE_MS = 3000
const PARTY_SHOWN = 6

export type SlotHandle = Pick<Slot, 'id' | 'revision'>

/** Why a game is not in its slot. After `overtaken` or `deleted` nothing is written until `fork`. */
export type Trouble = 'failed' | 'stuck' | StaleSlotError['how']

export interface AutosaveListener {
  saved(): void
  troubled(trouble: Trouble, error?: unknown): void
  /** The page is about to close on a game with this trouble. */
  endangered(trouble: Trouble): void
}

function newSlot(): SlotHandle {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join('-'), revision: 0 }
}

function summaryOf(game: ReadableGame): SlotSummary {
  const { campaign, trainer, area, over } = game.view({ x: 0, y: 0, width: 0, height: 0 })
  const party = trainer.party.slice(0, PARTY_SHOWN).map(({ species }) => species)
  return { campaign, trainer: trainer.name, place: area?.name ?? '', party, over }
}

/** Keeps a slot current. A game without one gets a new slot, so it never overwrites another. */
export class Autosave {
  slot: SlotHandle
  private readonly game: ReadableGame
  private readonly listener: AutosaveListener
  private dirty = false
  /** What went wrong last. After `failed` the next flush tries again, changed or not. */
  private fault: Trouble | undefined
  /** When storage was asked what it has yet to answer. */
  private askedAt: number | undefined
  private pause: number | undefined
  private writing: Promise<void> = Promise.resolve()

  constructor(game: ReadableGame, listener: AutosaveListener, slot: SlotHandle = newSlot()) {
    this.game = game
    this.listener = listener
    this.slot = slot
  }

  /** The slot is another tab's now, or gone, so only a new one will do. */
  get isStale(): boolean {
    return this.fault === 'overtaken' || this.fault === 'deleted'
  }

  /** Call it after each change. Only a plain step is worth delaying. */
  changed(canWait = false): void {
    this.dirty = true
    if (!canWait || this.pause === undefined) void this.flush()
  }

  flush(): Promise<void> {
    clearTimeout(this.pause)
    this.pause = window.setTimeout(() => {
      this.pause = undefined
      if (this.dirty && !this.isStale) void this.flush()
    }, PAUSE_MS)
    return this.inTurn(() => this.write())
  }

  /** Looks whether another tab has deleted the slot, which no write may come to find out. */
  check(): Promise<void> {
    return this.inTurn(async () => {
      const { id, revision } = this.slot
      if (revision > 0 && (await revisionOf(id)) === 0) throw new StaleSlotError('deleted')
    })
  }

  /** Saves what is left to save, and returns the trouble if the game is not safe to close. */
  async settle(): Promise<Trouble | undefined> {
    const done = Promise.all([this.flush(), this.check()]).then(() => this.fault)
    const late = new Promise<Trouble>((resolve) => setTimeout(resolve, PATIENCE_MS, 'stuck'))
    return Promise.race([done, late])
  }

  /** For when there is no time to `settle`: tells of any known trouble, and returns whether there is. */
  warn(): boolean {
    const waited = performance.now() - (this.askedAt ?? Number.POSITIVE_INFINITY)
    const trouble = this.fault ?? (waited >= PATIENCE_MS ? 'stuck' : undefined)
    if (trouble) this.listener.endangered(trouble)
    return trouble !== undefined
  }

  /** Goes on in a new slot. */
  fork(): void {
    this.slot = newSlot()
    this.fault = undefined
    this.changed()
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.writing = this.writing.then(async () => {
      if (this.isStale) return
      this.askedAt = performance.now()
      try {
        await job()
      } catch (error) {
        this.fault = error instanceof StaleSlotError ? error.how : 'failed'
        this.listener.troubled(this.fault, error)
      }
      this.askedAt = undefined
    })
    return this.writing
  }

  private async write(): Promise<void> {
    if (!this.dirty && !this.fault) return
    this.dirty = false
    const save = this.game.saveData()
    const { areas } = save
    const keys = areas.map((area) => `${hashOfArea(area)}:${area.id}`)
    await writeSlot({
      id: this.slot.id,
      after: this.slot.revision,
      summary: summaryOf(this.game),
      current: { text: JSON.stringify({ ...save, areas: AREAS_APART }), areas: keys },
      areaText: (key) => JSON.stringify(areas[keys.indexOf(key)]),
    })
    this.slot = { id: this.slot.id, revision: this.slot.revision + 1 }
    this.fault = undefined
    this.listener.saved()
  }
}
