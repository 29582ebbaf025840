import type { Downloads } from '@tallgrass/assembly'
import type {
  Command,
  Game,
  GameEvent,
  Plugins,
  Prompt,
  Result,
  SaveData,
  View,
  ViewRange,
  World,
} from '@tallgrass/engine'
import { openSave } from '../open-save.ts'
import { playInWorker } from '../thinking/call-worker.ts'
import { sendWithDownloads } from './send-with-downloads.ts'

/** All that showing, saving and exporting need of a game. */
export type ReadableGame = Pick<
  Game,
  'opening' | 'prompt' | 'view' | 'save' | 'saveParts' | 'saveData'
>

/**
 * A game whose commands are awaited, one at a time. While a slow strategy is playing, the worker
 * plays the command, and the game goes on from the save that comes back.
 */
export class AwaitedGame implements ReadableGame {
  readonly opening: readonly GameEvent[]
  private readonly plugins: Plugins
  private readonly downloads: Downloads | undefined
  private readonly life = new AbortController()
  private game: Game

  constructor(game: Game, plugins: Plugins, downloads?: Downloads) {
    this.game = game
    this.plugins = plugins
    this.downloads = downloads
    this.opening = game.opening
    this.fetchAhead()
  }

  get isSlow(): boolean {
    // A step cannot spare the time for a view.
    if (this.prompt().kind === 'map') return false
    return this.view({ x: 0, y: 0, width: 0, height: 0 }).slow === true
  }

  prompt(): Prompt {
    return this.game.prompt()
  }

  view(rect?: ViewRange): View {
    return this.game.view(rect)
  }

  save(): string {
    return this.game.save()
  }

  saveParts(): string[] {
    return this.game.saveParts()
  }

  saveData(): SaveData {
    return this.game.saveData()
  }

  async send(command: Command): Promise<Result> {
    if (!this.isSlow) return this.sendHere(command)
    try {
      const { result, save } = await playInWorker(this.save(), command)
      if (result.ok) this.game = await openSave(save, this.plugins)
      return result
    } catch (error) {
      // Without a worker the page stalls for a moment, and comes to the same result.
      console.warn(error)
      return this.sendHere(command)
    }
  }

  /** For the inspector. `look` must change nothing. */
  read<T>(look: (world: World) => T): T {
    return this.game.edit(look)
  }

  /** As `game.act`, but a change that misses a download is made again once that has come. */
  async act(change: (world: World) => void): Promise<readonly GameEvent[]> {
    try {
      const events = this.game.act(change)
      this.fetchAhead()
      return events
    } catch (error) {
      if (await this.downloads?.catchUp()) return this.act(change)
      throw error
    }
  }

  /** If this fails, the story is asked for again when a command needs it. */
  fetchStory(): void {
    this.downloads?.fetchStory().catch(() => {})
  }

  /** Gives up on any command that is waiting for a download. */
  close(): void {
    this.life.abort()
  }

  private async sendHere(command: Command): Promise<Result> {
    const { game, downloads, life } = this
    if (!downloads) return game.send(command)
    const result = await sendWithDownloads(() => game.send(command), downloads, life.signal)
    if (result.ok && result.events.some(({ type }) => type === 'entered')) this.fetchAhead()
    return result
  }

  private fetchAhead(): void {
    if (!this.downloads) return
    const { area } = this.view({ x: 0, y: 0, width: 0, height: 0 })
    // What fails here is asked for again when a command needs it.
    this.downloads.fetchAround(area?.id ?? '').catch(() => {})
  }
}
