import type { ServerResponse } from 'node:http'
import { resolve, sep } from 'node:path'
import type { FolderState } from '@tallgrass/assembly'
import type { Plugins } from '@tallgrass/engine'
import { FolderFiles, packFolder } from '@tallgrass/folders'
import { bundleFolder, withPlace } from '@tallgrass/folders/code'
import { ENTRIES } from '@tallgrass/tallgrass/entries'
import { messageOf } from '../failures.ts'
import { inspectFolder } from '../folders.ts'
import { print, warn } from '../output.ts'
import { refuseUrl } from '../plugins/bundle.ts'
import { watchPaths } from './watch-folder.ts'

/** A campaign's folder as the browser loads it, compiled afresh whenever one of its files changes. */
export class LiveFolder {
  state: FolderState = { errors: [], warnings: [] }
  /** Those of earlier versions stay: a page may still be playing one. */
  readonly files = new Map<string, Uint8Array>()
  plugins: Plugins
  private readonly folder: string
  private readonly listeners = new Set<ServerResponse>()
  /** The code that it imports from outside itself. */
  private imports: readonly string[] = []
  private queue: Promise<void> = Promise.resolve()

  /** Throws only if this is not a campaign's folder at all. */
  constructor(folder: string, plugins: Plugins) {
    refuseUrl('campaign', folder)
    void new FolderFiles(folder).manifest
    this.folder = folder
    this.plugins = plugins
  }

  /** Compiles it, and goes on doing so. Resolves to the way to stop. */
  async watch(): Promise<() => void> {
    const stop = watchPaths(
      () => [this.folder, ...this.imports],
      () => this.refresh(),
    )
    await this.refresh()
    return stop
  }

  refresh(): Promise<void> {
    this.queue = this.queue.then(async () => {
      const failed = (error: unknown): FolderState => ({
        folder: this.state.folder,
        errors: withPlace(messageOf(error), error).split('\n'),
        warnings: [],
      })
      this.announce(await this.compile().catch(failed))
    })
    return this.queue
  }

  /** Answers a request with a stream of server-sent events, of which the first is the state now. */
  listen(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    response.write(`retry: 500\ndata: ${JSON.stringify(this.state)}\n\n`)
    this.listeners.add(response)
    response.on('close', () => this.listeners.delete(response))
  }

  private async compile(): Promise<FolderState> {
    const { code, inputs } = await bundleFolder(new FolderFiles(this.folder), ENTRIES, 'browser')
    const isOutside = (path: string): boolean => !path.startsWith(resolve(this.folder) + sep)
    this.imports = inputs.filter((path) => isOutside(path) && !path.includes('node_modules'))
    const compiled = await inspectFolder(this.folder, this.plugins)
    const { errors, flaws, notices } = compiled.report
    const warnings = [...flaws, ...notices]
    if (errors.size > 0) return { folder: this.state.folder, errors: [...errors], warnings }
    const { listing, files } = packFolder(compiled, code)
    for (const [url, bytes] of files) this.files.set(url, bytes)
    return { folder: listing, errors: [], warnings }
  }

  private announce(state: FolderState): void {
    const before = this.state
    if (JSON.stringify(state) === JSON.stringify(before)) return
    this.state = state
    for (const listener of this.listeners) listener.write(`data: ${JSON.stringify(state)}\n\n`)
    const told = new Set([...before.errors, ...before.warnings])
    warn([...state.errors, ...state.warnings].filter((line) => !told.has(line)))
    const isFirst = !before.folder && before.errors.length === 0
    if (state.errors.length === 0 && !isFirst) print('The campaign was rebuilt.')
  }
}
