import { signal } from '@preact/signals'
import type { Area } from '@tallgrass/areas'
import { findManifest, type Manifest } from '@tallgrass/campaigns/manifests'
import {
  type Game,
  type JsonObject,
  type Replay,
  type SaveData,
  SaveError,
} from '@tallgrass/engine'
import { createGame, Playback, readSave } from '@tallgrass/overworld'
import { loadCampaign } from './campaigns.ts'
import { exportStored } from './files/export-game.ts'
import { type OwnAreas, servedAreas } from './files/own-areas.ts'
import { chooseSeed, type Launch } from './launch.ts'
import { audio, stage } from './media.ts'
import { attempt, dismiss, firstLines, type NoticeAction, notify } from './notices.ts'
import { openSave } from './open-save.ts'
import { AwaitedGame, type ReadableGame } from './play/awaited-game.ts'
import { meaningOf } from './play/meanings.ts'
import { PlaySession } from './play/play-session.ts'
import { ReplaySession } from './play/replay-session.ts'
import { announcedAutosave } from './storage/announced-autosave.ts'
import type { SlotHandle, Trouble } from './storage/autosave.ts'
import type { Slot } from './storage/database.ts'
import { readSlot, revisionOf } from './storage/read-slots.ts'
import { deleteSlot } from './storage/write-slots.ts'

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'battle-setup'; readonly manifest: Manifest }
  | { readonly name: 'play'; readonly session: PlaySession }
  | { readonly name: 'replay'; readonly session: ReplaySession }

export type DialogName = 'menu' | 'settings' | 'saves' | 'map' | 'quit' | 'help' | 'unsaved'

/** The question that holds up the closing of a game that is not saved. */
interface Leaving {
  readonly trouble: Trouble
  answer(choice: 'stay' | 'leave' | 'retry'): void
}

interface SaveOptions {
  /** Where the save is from. Without one it gets a new slot. */
  readonly slot?: Slot
  readonly dropUnusable?: boolean
}

/** The topics of the notices that hold only on one screen. */
const NOTICES_UNTIL_LEAVING: Readonly<Record<Screen['name'], readonly string[]>> = {
  title: ['areas', 'bad-save', 'failure'],
  'battle-setup': ['failure'],
  play: ['saving', 'opened'],
  replay: [],
}

/** A single battle is saved only until it is decided. */
function isDecidedMatch({ game }: PlaySession): boolean {
  const { campaign, battle } = game.view()
  return findManifest(campaign).isMatch === true && !battle
}

/** Deletes a slot that has served, unless another tab has played on in it. */
async function dropSlot({ id, revision }: SlotHandle): Promise<void> {
  if ((await revisionOf(id)) === revision) await deleteSlot(id)
}

/** Which screen is showing, and the ways from one to another. */
export class App {
  readonly launch: Launch
  readonly screen = signal<Screen>({ name: 'title' })
  readonly dialog = signal<DialogName | undefined>(undefined)
  readonly ownAreas = signal<OwnAreas | undefined>(undefined)
  readonly loading = signal(false)
  leaving: Leaving | undefined

  constructor(launch: Launch) {
    this.launch = launch
    this.ownAreas.value = servedAreas(launch)
  }

  get session(): PlaySession | undefined {
    const screen = this.screen.value
    return screen.name === 'play' ? screen.session : undefined
  }

  openDialog(name: DialogName | undefined): void {
    this.session?.stopWalking()
    this.leaving?.answer('stay')
    this.dialog.value = name
  }

  /** Picks a choice of the game in hand. Quitting cannot be undone, so it is asked about first. */
  choose(id: string): void {
    const { session } = this
    const prompt = session?.game.prompt()
    const means = prompt?.kind === 'map' ? meaningOf(prompt, id) : undefined
    this.dialog.value = undefined
    if (means?.type === 'quit') this.openDialog('quit')
    else if (means?.type === 'step') session?.step(means.direction)
    else void session?.send(id)
  }

  /** The only way off a screen. Returns false if the player stays with a game that is not saved. */
  async goTo(screen: Screen): Promise<boolean> {
    const old = this.screen.value
    if (old.name === 'play' && !(await this.mayClose(old.session))) return false
    // A second press can ask to leave while the first is still saving.
    if (old !== this.screen.value) return false
    this.dialog.value = undefined
    if ('session' in old) await old.session.close()
    for (const topic of NOTICES_UNTIL_LEAVING[old.name]) dismiss(topic)
    this.screen.value = screen
    if ('session' in screen) void screen.session.presenter.open()
    else {
      stage.show('title')
      audio.music('title')
    }
    return true
  }

  /** Starts a campaign, on the player's own areas if they have opened any. */
  newGame(id: string, options?: JsonObject): Promise<void> {
    return this.load(async () => {
      const own = findManifest(id).isMatch ? undefined : this.ownAreas.value
      const { areas, notices = [] } = (await own?.readFor(id)) ?? {}
      if (!(await this.begin(id, options, areas))) return
      // What the best campaign makes of them was told when they were opened.
      if (id !== own?.campaign && notices.length > 0) notify('opened', firstLines(notices))
    })
  }

  /** Starts afresh on the areas of a game, whatever has been opened since. */
  playAgain(game: ReadableGame): Promise<void> {
    const { campaign, options, areas, route } = game.saveData()
    const played = route?.map((index) => areas[index])
    return this.load(() => this.begin(campaign, options, played))
  }

  /** Opens a stored game. If it will not open, the stored bytes stay as they are. */
  resume(id: string): Promise<void> {
    return this.load(async () => {
      const { slot, text, lastGood } = await readSlot(id)
      try {
        await this.playSave(text, { slot })
      } catch (error) {
        const exportIt = { label: 'Export the save', run: () => exportStored(slot) }
        this.refuse(error, text, [...(await this.offerLastGood(lastGood)), exportIt])
      }
    })
  }

  /** Plays a save from outside, in a slot of its own. */
  importSave(text: string, dropUnusable = false): Promise<void> {
    return this.load(() =>
      this.playSave(text, { dropUnusable }).catch((error) => this.refuse(error, text)),
    )
  }

  watch(replay: Replay): Promise<void> {
    return this.load(async () => {
      const campaigns = [await loadCampaign(replay.campaign)]
      const session = new ReplaySession(
        new Playback(replay, { campaigns, plugins: this.launch.plugins }),
      )
      if (await this.goTo({ name: 'replay', session })) void session.play()
    })
  }

  private async begin(id: string, options?: JsonObject, areas?: readonly Area[]): Promise<boolean> {
    const seed = chooseSeed((message) => notify('seed', message))
    const plugins = findManifest(id).isMatch ? [] : this.launch.plugins
    const game = createGame({ campaign: await loadCampaign(id), seed, options, plugins, areas })
    // Asks the browser not to evict the saves. A refusal changes nothing.
    void navigator.storage?.persist?.().catch(() => {})
    return this.play(game)
  }

  private async openSave(source: string | SaveData, dropUnusable?: boolean): Promise<Game> {
    const save = typeof source === 'string' ? readSave(source) : source
    await loadCampaign(save.campaign)
    return openSave(save, this.launch.plugins, dropUnusable)
  }

  private async offerLastGood(text: string | undefined): Promise<NoticeAction[]> {
    if (!text || !(await this.openSave(text).catch(() => undefined))) return []
    return [{ label: 'Open the last good copy', run: () => this.importSave(text) }]
  }

  /** Says why a save will not open, and what can be done. */
  private refuse(error: unknown, text: string, offers: readonly NoticeAction[] = []): void {
    if (!(error instanceof SaveError)) throw error
    const drop = { label: 'Open a copy without it', run: () => this.importSave(text, true) }
    // A topic of its own, so that exporting does not take the other offers away.
    notify('bad-save', error.message, error.canDrop ? [drop, ...offers] : offers)
  }

  /** Plays a save, and says what opening it has changed. */
  private async playSave(text: string, { slot, dropUnusable }: SaveOptions): Promise<void> {
    const save = readSave(text)
    const game = await this.openSave(save, dropUnusable)
    if (!(await this.play(game, slot))) return
    if (!slot) this.session?.autosave.changed()
    const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
    const needs = `If you play on, this game will need the plug-in ${added.join(', ')} from now on.`
    const lines = [
      ...game.notices,
      ...(dropUnusable ? ['This is a copy in a new slot. The original is as it was.'] : []),
      ...(added.length > 0 ? [needs] : []),
    ]
    if (lines.length > 0) notify('opened', lines.join('\n'))
  }

  private async load(action: () => Promise<unknown>): Promise<void> {
    if (this.loading.value) return
    this.loading.value = true
    await attempt(action)
    this.loading.value = false
  }

  private play(opened: Game, slot?: Slot): Promise<boolean> {
    const game = new AwaitedGame(opened, this.launch.plugins)
    const open = (text: string): Promise<Game> => this.openSave(text)
    const migration = slot && !slot.current.inPieces ? { revision: slot.revision, open } : undefined
    const autosave = announcedAutosave(game, slot, (id) => this.resume(id), migration)
    dismiss('bad-save')
    return this.goTo({ name: 'play', session: new PlaySession(game, autosave) })
  }

  /** Saves the game, and if that cannot be done, asks the player. */
  private async mayClose(session: PlaySession): Promise<boolean> {
    session.stopWalking()
    const trouble = await session.autosave.settle()
    if (isDecidedMatch(session)) {
      if (!trouble) await dropSlot(session.autosave.slot).catch(() => {})
      return true
    }
    if (!trouble) return true
    this.openDialog('unsaved')
    const choice = await new Promise((answer) => {
      this.leaving = { trouble, answer }
    })
    this.leaving = undefined
    if (choice !== 'retry') return choice === 'leave'
    this.dialog.value = undefined
    return this.mayClose(session)
  }
}
