import { unwatchFile, watchFile } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { messageOf } from '../failures.ts'
import { print, warn } from '../output.ts'
import { bundlePlugin } from '../plugins/bundle.ts'

/** Polling by path also sees a file that an editor replaces, or removes and writes again. */
const POLL_MS = 150
/** A failed build may be waiting for a file that is not watched yet, so it is tried again. */
const RETRY_MS = 1000

/** The plug-ins as the browser loads them, rebuilt whenever one of their files changes. */
export class LivePlugins {
  /** The last code that built, for each file. */
  modules: readonly string[] = []
  /** Called when they have changed, before any page is told. */
  onChange: () => Promise<void> = async () => {}
  private readonly files: readonly string[]
  private readonly listeners = new Set<ServerResponse>()
  private watched = new Set<string>()
  private fault: string | undefined
  private retry: NodeJS.Timeout | undefined
  private queue: Promise<void> = Promise.resolve()

  constructor(files: readonly string[]) {
    this.files = files
  }

  /** Throws if a plug-in does not build. */
  async build(): Promise<void> {
    const bundles = await Promise.all(this.files.map((file) => bundlePlugin(file, 'browser')))
    this.modules = bundles.map(({ code }) => code)
    this.watch(bundles.flatMap(({ inputs }) => inputs))
  }

  /** Answers a request with a stream of server-sent events. */
  listen(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    response.write(this.fault ? faultEvent(this.fault) : ': listening\n\n')
    this.listeners.add(response)
    response.on('close', () => this.listeners.delete(response))
  }

  private readonly schedule = (): void => {
    this.queue = this.queue.then(() => this.rebuild())
  }

  private watch(inputs: readonly string[]): void {
    const wanted = new Set(inputs)
    for (const path of this.watched) if (!wanted.has(path)) unwatchFile(path, this.schedule)
    for (const path of wanted) {
      if (!this.watched.has(path))
        watchFile(path, { interval: POLL_MS, persistent: false }, this.schedule)
    }
    this.watched = wanted
  }

  private async rebuild(): Promise<void> {
    const before = this.modules.join()
    clearTimeout(this.retry)
    try {
      await this.build()
      if (!this.fault && this.modules.join() === before) return
      this.fault = undefined
      await this.onChange()
      print('The plug-ins were rebuilt.')
      this.broadcast('data: changed\n\n')
    } catch (error) {
      this.retry = setTimeout(this.schedule, RETRY_MS).unref()
      if (this.fault === messageOf(error)) return
      this.fault = messageOf(error)
      warn(this.fault)
      this.broadcast(faultEvent(this.fault))
    }
  }

  private broadcast(event: string): void {
    for (const listener of this.listeners) listener.write(event)
  }
}

function faultEvent(text: string): string {
  const data = text.split(/\r\n|\r|\n/).map((line) => `data: ${line}\n`)
  return `event: fault\n${data.join('')}\n`
}
