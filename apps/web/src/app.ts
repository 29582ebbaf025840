import { signal } from '@preact/signals'
import type { Area } from '@tallgrass/areas'
import { withDownloads } from '@tallgrass/assembly/downloads'
import { idleDefinitions, pluginsFor } from '@tallgrass/campaigns/definitions'
import type { Manifest } from '@tallgrass/campaigns/manifests'
import type { Game, JsonObject, Replay } from '@tallgrass/engine'
import { createGame } from '@tallgrass/overworld'
import type { JSX } from 'preact'
import { loadCampaign } from './campaigns.ts'
import { DownloadError, isMissingCode } from './download.ts'
import { type OwnAreas, servedAreas } from './files/own-areas.ts'
import { chooseSeed, type Launch } from './launch.ts'
import { stage } from './media.ts'
import { attempt, dismiss, firstLines, notify } from './notices.ts'
import { findOffered } from './offered.ts'
import { playTitleTune, takeAssets } from './own-assets.ts'
import { AwaitedGame, type ReadableGame } from './play/awaited-game.ts'
import { meaningOf } from './play/meanings.ts'
import { PlaySession } from './play/play-session.ts'
import type { Presenter } from './play/presenter.ts'
import { SavedGames } from './saved-games.ts'
import { announcedAutosave } from './storage/announced-autosave.ts'
import type { Migration, SlotHandle, Trouble } from './storage/autosave.ts'
import { revisionOf } from './storage/read-slots.ts'
import { deleteSlot } from './storage/write-slots.ts'

/** A replay or a recording, which brings its own screen. */
interface Watching {
  readonly presenter: Presenter
  close(): Promise<void>
}

export type Screen =
  | { readonly name: 'title' }
  | { readonly name: 'battle-setup'; readonly manifest: Manifest }
  | { readonly name: 'play'; readonly session: PlaySession }
  | { readonly name: 'watch'; readonly session: Watching; readonly content: JSX.Element }

export type DialogName = 'menu' | 'settings' | 'saves' | 'map' | 'quit' | 'help' | 'unsaved'

/** The question that holds up the closing of a game that is not saved. */
interface Leaving {
  readonly trouble: Trouble
  answer(choice: 'stay' | 'leave' | 'retry'): void
}

/** The topics of the notices that hold only on one screen. */
const NOTICES_UNTIL_LEAVING: Readonly<Record<Screen['name'], readonly string[]>> = {
  title: ['areas', 'bad-save', 'failure'],
  'battle-setup': ['failure'],
  play: ['saving', 'opened'],
  watch: [],
}

/** A single battle is saved only until it is decided. */
function isDecidedMatch({ game }: PlaySession): boolean {
  const { campaign, battle } = game.view()
  return findOffered(campaign).isMatch === true && !battle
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
  readonly saves = new SavedGames(this)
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
      playTitleTune()
    }
    return true
  }

  /** Starts a campaign, on the player's own areas if they have opened any. */
  newGame(id: string, options?: JsonObject): Promise<void> {
    return this.load(async () => {
      const own = findOffered(id).isMatch ? undefined : this.ownAreas.value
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

  watch(replay: Replay): Promise<void> {
    return this.load(async () => (await import('./watch/index.tsx')).watchReplay(this, replay))
  }

  watchRecording(text: string): Promise<void> {
    return this.load(async () => (await import('./watch/index.tsx')).watchRecording(this, text))
  }

  private async begin(id: string, options?: JsonObject, areas?: readonly Area[]): Promise<boolean> {
    const seed = chooseSeed((message) => notify('seed', message))
    const plugins = pluginsFor(id, options, this.launch.plugins)
    const campaign = await loadCampaign(id)
    const game = await withDownloads(campaign, () =>
      createGame({ campaign, seed, options, plugins, areas }),
    )
    const idle = idleDefinitions({ campaign, options, plugins: this.launch.plugins })
    if (idle) notify('opened', idle)
    // Asks the browser not to evict the saves. A refusal changes nothing.
    void navigator.storage?.persist?.().catch(() => {})
    return this.play(game)
  }

  /** Runs one way into a game at a time, and tells the player if it fails. */
  async load(action: () => Promise<unknown>): Promise<void> {
    if (this.loading.value) return
    this.loading.value = true
    await attempt(() => action().catch((error) => this.offerAgain(error, action)))
    this.loading.value = false
  }

  /** Puts a game on the screen. Without a slot it gets a new one. */
  async play(opened: Game, slot?: SlotHandle, migration?: Migration): Promise<boolean> {
    const campaign = await loadCampaign(opened.view({ x: 0, y: 0, width: 0, height: 0 }).campaign)
    await takeAssets([campaign.plugins, this.launch.plugins])
    const game = new AwaitedGame(opened, this.launch.plugins, campaign.downloads)
    const autosave = announcedAutosave(game, slot, (id) => this.saves.resume(id), migration)
    dismiss('bad-save')
    return this.goTo({ name: 'play', session: new PlaySession(game, autosave) })
  }

  /** A browser may never ask again for code that has failed, so that takes a new page. */
  private offerAgain(error: unknown, action: () => Promise<unknown>): void {
    const isPiece = error instanceof DownloadError
    if (!isPiece && !isMissingCode(error)) throw error
    const { message } = isPiece ? error : new DownloadError('no connection')
    const again = isPiece
      ? { label: 'Try again', run: () => this.load(action) }
      : { label: 'Reload the page', run: () => location.reload() }
    notify('failure', `${message} Nothing is lost.`, [again])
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
