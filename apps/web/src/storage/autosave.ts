import { type Game, hashOfArea } from '@tallgrass/engine'
import { AREAS_APART, type Slot, type SlotSummary, StaleSlotError, writeSlot } from './slots.ts'

/** Writes are at least this far apart, so that walking does not write on every step. */
const PAUSE_MS = 400
const PARTY_SHOWN = 6

export type SlotHandle = Pick<Slot, 'id' | 'revision'>

export interface AutosaveListener {
  saved(): void
  failed(error: unknown): void
  /** Another tab has newer progress. Nothing more is written until `fork`. */
  overtaken(): void
}

function newSlot(): SlotHandle {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join('-'), revision: 0 }
}

function summaryOf(game: Game): SlotSummary {
  const { campaign, trainer, area, over } = game.view({ x: 0, y: 0, width: 0, height: 0 })
  const party = trainer.party.slice(0, PARTY_SHOWN).map(({ species }) => species)
  return { campaign, trainer: trainer.name, place: area?.name ?? '', party, over }
}

/** Keeps a slot current. A game without one gets a new slot, so it never overwrites another. */
export class Autosave {
  slot: SlotHandle
  private readonly game: Game
  private readonly listener: AutosaveListener
  private dirty = false
  private overtaken = false
  /** The last write failed, so the next flush tries again, changed or not. */
  private failed = false
  private pause: number | undefined
  private writing: Promise<void> = Promise.resolve()

  constructor(game: Game, listener: AutosaveListener, slot: SlotHandle = newSlot()) {
    this.game = game
    this.listener = listener
    this.slot = slot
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
      if (this.dirty) void this.flush()
    }, PAUSE_MS)
    this.writing = this.writing.then(() => this.write())
    return this.writing
  }

  /** Goes on in a new slot. */
  fork(): void {
    this.slot = newSlot()
    this.overtaken = false
    this.changed()
  }

  private async write(): Promise<void> {
    const wanted = (this.dirty || this.failed) && !this.overtaken
    this.dirty = false
    this.failed = false
    if (!wanted) return
    try {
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
      this.listener.saved()
    } catch (error) {
      this.overtaken = error instanceof StaleSlotError
      this.failed = !this.overtaken
      if (this.overtaken) this.listener.overtaken()
      else this.listener.failed(error)
    }
  }
}
