import { messageOf } from '../notices.ts'
import type { ReadableGame } from '../play/awaited-game.ts'
import type { Slot } from './database.ts'
import { keyPieces, NO_PIECES } from './pieces.ts'
import { exportSlot, revisionOf } from './read-slots.ts'
import { summaryOf } from './summary.ts'
import { StaleSlotError, writeSlot } from './write-slots.ts'

/** Writes are at least this far apart, so that walking does not write on every step. */
const PAUSE_MS = 400
/** Storage that has not answered in this time is taken to be stuck. */
const PATIENCE_MS = 3000
/** After this long it is said in the middle of play, since a phone closes a page without asking. */
const ALARM_MS = 8000

export type SlotHandle = Pick<Slot, 'id' | 'revision'>

/** A slot of an older format. Its save stays as the last good copy until the new one has opened. */
export interface Migration {
  /** The slot's last revision in the older format. */
  readonly revision: number
  /** Throws unless this save opens. */
  open(text: string): Promise<unknown>
}

/** Why a game is not in its slot. After `overtaken` or `deleted` nothing is written until `fork`. */
export type Trouble = 'failed' | 'stuck' | 'unreadable' | StaleSlotError['how']

export interface AutosaveListener {
  saved(): void
  troubled(trouble: Trouble, error?: unknown): void
  /** The page is about to close on a game with this trouble. */
  endangered(trouble: Trouble): void
}

function newSlot(): SlotHandle {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join('-'), revision: 0 }
}

class ReadBackError extends Error {}

function troubleOf(error: unknown): Trouble {
  if (error instanceof StaleSlotError) return error.how
  return error instanceof ReadBackError ? 'unreadable' : 'failed'
}

/** Keeps a slot current. A game without one gets a new slot, so it never overwrites another. */
export class Autosave {
  slot: SlotHandle
  private readonly game: ReadableGame
  private readonly listener: AutosaveListener
  private migration: Migration | undefined
  private pieces = NO_PIECES
  private dirty = false
  /** What went wrong last. After `failed` the next flush tries again, changed or not. */
  private fault: Trouble | undefined
  /** When storage was asked what it has yet to answer. */
  private askedAt: number | undefined
  private pause: number | undefined
  private writing: Promise<void> = Promise.resolve()

  constructor(
    game: ReadableGame,
    listener: AutosaveListener,
    slot: SlotHandle = newSlot(),
    migration?: Migration,
  ) {
    this.game = game
    this.listener = listener
    this.slot = slot
    this.migration = migration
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
    this.pieces = NO_PIECES
    this.migration = undefined
    this.fault = undefined
    this.changed()
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    this.writing = this.writing.then(async () => {
      if (this.isStale) return
      this.askedAt = performance.now()
      const alarm = setTimeout(() => this.listener.troubled('stuck'), ALARM_MS)
      try {
        await job()
      } catch (error) {
        this.fault = troubleOf(error)
        this.listener.troubled(this.fault, error)
      }
      clearTimeout(alarm)
      this.askedAt = undefined
    })
    return this.writing
  }

  private async write(): Promise<void> {
    if (!this.dirty && !this.fault) return
    this.dirty = false
    this.pieces = keyPieces(this.game.saveParts(), this.pieces)
    const { id, revision } = this.slot
    await writeSlot({
      id,
      after: revision,
      summary: summaryOf(this.game),
      pieces: this.pieces,
      keepsLastGood: this.migration !== undefined && revision > this.migration.revision,
    })
    this.slot = { id, revision: revision + 1 }
    if (this.migration) await this.readBack(this.migration)
    this.fault = undefined
    this.listener.saved()
  }

  private async readBack({ open }: Migration): Promise<void> {
    try {
      await open(await exportSlot(this.slot.id))
    } catch (cause) {
      throw new ReadBackError(messageOf(cause))
    }
    this.migration = undefined
  }
}
