import { readFile } from 'node:fs/promises'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { extname, join } from 'node:path'
import type { Readable } from 'node:stream'
import compression from '@polka/compression'
import type { Area } from '@tallgrass/areas'
import sirv from 'sirv'
import type { LiveFolder } from './live-folder.ts'
import type { LivePlugins } from './live-plugins.ts'
import { writePage } from './page.ts'
import { placeInSource } from './place-in-source.ts'

export interface Site {
  /** The folder of the built game. */
  readonly folder: string
  /** Each sprite's file, by its URL path. */
  readonly sprites: ReadonlyMap<string, string>
  readonly campaign?: string
  readonly spriteSource?: string
  readonly areas: readonly Area[]
  readonly plugins?: LivePlugins
  /** The campaign's folder, if one is played. */
  readonly live?: LiveFolder
}

/** Any other name could be a web page's own, pointed at this machine to read from it. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i

/** Not event streams, whose events a compressor would hold back. A sprite's frames repeat, so a GIF halves. */
const COMPRESSED = /text\/(html|css|plain)|javascript|json|image\/gif/

/** Followed by a stack frame, it asks where in the author's files that is. */
const PLACE = 'campaign/place/'

const TYPES = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  json: 'application/json',
  text: 'text/plain; charset=utf-8',
  gif: 'image/gif',
  png: 'image/png',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  ogg: 'audio/ogg',
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  bytes: 'application/octet-stream',
}

function send(response: ServerResponse, type: keyof typeof TYPES, body: string | Buffer): void {
  const caching = Buffer.isBuffer(body) ? 'max-age=86400' : 'no-store'
  response.writeHead(response.statusCode, { 'Content-Type': TYPES[type], 'Cache-Control': caching })
  response.end(body)
}

function typeOf(path: string): keyof typeof TYPES {
  const ending = extname(path).slice(1)
  return Object.hasOwn(TYPES, ending) ? (ending as keyof typeof TYPES) : 'bytes'
}

function refuse(response: ServerResponse, status: number, text: string): void {
  response.statusCode = status
  send(response, 'text', text)
}

/** sirv leaves a file open if its reader hangs up, and lets a failed read end the process. */
function guardFileStream(response: ServerResponse): void {
  let file: Readable | undefined
  response.on('pipe', (source) => {
    file = source.on('error', () => response.destroy())
  })
  response.on('close', () => file?.destroy())
}

function modulePaths({ plugins }: Site): string[] {
  return (plugins?.modules ?? []).map((_, index) => `plugins/${index}.js`)
}

/** Tells the page what the command line asked for. */
function withLaunch(page: string, site: Site): string {
  return writePage(page, {
    plugins: modulePaths(site),
    areas: site.areas.length > 0 ? 'areas.json' : undefined,
    reload: site.plugins && 'reload',
    campaign: site.campaign,
    spriteSource: site.spriteSource,
    folder: site.live?.state.folder,
    development: site.live && 'campaign/edits',
  })
}

export function serveSite(site: Site): RequestListener {
  const { folder, sprites, areas, plugins, live } = site
  // `dev` looks at the disk for each request, so that a new build is served without a restart.
  const serveFile = sirv(folder, { dev: true, etag: true })
  const compress = compression({ mimes: COMPRESSED })

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? '').split('?')[0].slice(1)
    const sprite = sprites.get(path)
    const module = plugins?.modules[modulePaths(site).indexOf(path)]
    const own = live?.files.get(path)
    if (path === '' || path === 'index.html') {
      send(response, 'html', withLaunch(await readFile(join(folder, 'index.html'), 'utf8'), site))
    } else if (sprite) send(response, typeOf(path), await readFile(sprite))
    else if (path === 'sw.js')
      send(response, 'js', await (await import('./service-worker.ts')).serviceWorker(site))
    else if (module !== undefined) send(response, 'js', module)
    else if (own) send(response, typeOf(path), Buffer.from(own))
    else if (path === 'campaign/edits' && live) live.listen(response)
    else if (path.startsWith(PLACE) && live)
      send(response, 'text', placeInSource(path.slice(PLACE.length), live.files))
    else if (path === 'reload' && plugins) plugins.listen(response)
    else if (path === 'areas.json' && areas.length > 0)
      send(response, 'json', JSON.stringify(areas))
    else serveFile(request, response, () => refuse(response, 404, 'Not found'))
  }

  return (request, response) => {
    // HTTP lets a server ignore ranges. The game asks for none, and sirv misreads many.
    request.headers.range = undefined
    guardFileStream(response)
    response.setHeader('X-Content-Type-Options', 'nosniff')
    if (!LOCAL_HOST.test(request.headers.host ?? '')) {
      refuse(response, 403, 'Open the game as 127.0.0.1 or localhost.')
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response, 405, 'Only GET and HEAD are served.')
    } else if (!request.url?.startsWith('/')) {
      refuse(response, 400, 'Ask for a path.')
    } else {
      compress(request, response, () => {
        answer(request, response).catch(() => {
          if (response.headersSent) response.destroy()
          else refuse(response, 404, 'Not found')
        })
      })
    }
  }
}
