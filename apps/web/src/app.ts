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
import { exportStored } from './export-game.ts'
import { chooseSeed, type Launch } from './launch.ts'
import { audio, stage } from './media.ts'
import { attempt, dismiss, notify } from './notices.ts'
import { openSave } from './open-save.ts'
import { AwaitedGame } from './play/awaited-game.ts'
import { meaningOf } from './play/meanings.ts'
import { PlaySession } from './play/play-session.ts'
import { ReplaySession } from './play/replay-session.ts'
import { announcedAutosave } from './storage/announced-autosave.ts'
import type { SlotHandle, Trouble } from './storage/autosave.ts'
import { deleteSlot, readSlot, revisionOf, textOf } from './storage/slots.ts'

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
  /** Areas that the player has opened, to be played in place of the campaign's own. */
  readonly areas = signal<readonly Area[]>([])
  readonly loading = signal(false)
  leaving: Leaving | undefined

  constructor(launch: Launch) {
    this.launch = launch
    this.areas.value = launch.areas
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
    if (old.name === 'play') dismiss('saving')
    this.screen.value = screen
    if ('session' in screen) void screen.session.presenter.open()
    else {
      stage.show('title')
      audio.music('title')
    }
    return true
  }

  newGame(id: string, options?: JsonObject): Promise<void> {
    return this.load(async () => {
      const seed = chooseSeed((message) => notify('seed', message))
      const extras = findManifest(id).isMatch
        ? {}
        : { plugins: this.launch.plugins, areas: this.areas.value }
      await this.play(createGame({ campaign: await loadCampaign(id), seed, options, ...extras }))
      // Asks the browser not to evict the saves. A refusal changes nothing.
      void navigator.storage?.persist?.().catch(() => {})
    })
  }

  /** Opens a stored game. If it will not open, the stored bytes stay as they are. */
  resume(id: string): Promise<void> {
    return this.load(async () => {
      const slot = await readSlot(id)
      try {
        await this.playSave(await textOf(slot.current), slot)
      } catch (error) {
        if (!(error instanceof SaveError)) throw error
        const { previous } = slot
        const lastGood = previous && (await textOf(previous))
        const opens =
          lastGood &&
          (await this.openSave(lastGood).then(
            () => true,
            () => false,
          ))
        // A topic of its own, so that exporting does not take the other offer away.
        notify('bad-save', error.message, [
          ...(opens
            ? [{ label: 'Open the last good copy', run: () => this.importSave(lastGood) }]
            : []),
          {
            label: 'Export the save',
            run: () => exportStored(slot),
          },
        ])
      }
    })
  }

  /** Plays a save from outside, in a slot of its own. */
  importSave(text: string): Promise<void> {
    return this.load(() => this.playSave(text))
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

  private async openSave(source: string | SaveData): Promise<Game> {
    const save = typeof source === 'string' ? readSave(source) : source
    await loadCampaign(save.campaign)
    return openSave(save, this.launch.plugins)
  }

  /** Plays a save, and says if it will need a plug-in that it did not before. */
  private async playSave(text: string, slot?: SlotHandle): Promise<void> {
    const save = readSave(text)
    const game = await this.openSave(save)
    if (!(await this.play(game, slot))) return
    if (!slot) this.session?.autosave.changed()
    const added = game.saveData().plugins.filter((id) => !save.plugins.includes(id))
    if (added.length === 0) return
    notify(
      'plug-ins',
      `If you play on, this game will need the plug-in ${added.join(', ')} from now on.`,
    )
  }

  private async load(action: () => Promise<void>): Promise<void> {
    if (this.loading.value) return
    this.loading.value = true
    await attempt(action)
    this.loading.value = false
  }

  private play(opened: Game, slot?: SlotHandle): Promise<boolean> {
    const game = new AwaitedGame(opened, this.launch.plugins)
    const autosave = announcedAutosave(game, slot, (id) => this.resume(id))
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
