import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

const SUB_PATH = '/games/tall-grass/'

export interface StaticHost {
  readonly url: string
  /** From now on it serves the same game as another build: a new entry script and worker. */
  release(): void
  stop(): void
}

/** Stands in for a web host: the files that `source` serves, under a sub-path and nowhere else. */
export async function hostUnderSubPath(source: string): Promise<StaticHost> {
  let released = false
  const server = createServer(async ({ url = '' }, response) => {
    if (!url.startsWith(SUB_PATH)) return void response.writeHead(404).end()
    const path = url.slice(SUB_PATH.length).replace('index-next-', 'index-')
    const file = await fetch(source + path, { headers: { 'Accept-Encoding': 'identity' } })
    const type = file.headers.get('content-type') ?? ''
    const body = Buffer.from(await file.arrayBuffer())
    response.writeHead(file.status, { 'Content-Type': type, 'Cache-Control': 'no-store' })
    if (!released || !/html|javascript/.test(type)) return void response.end(body)
    const renamed = String(body).replace(/\bindex-(?=[\w-]{8}\.js)/g, 'index-next-')
    response.end(renamed.replace(/(?<=offline\.html",revision:")/, 'next-'))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    release() {
      released = true
    },
    stop: () => server.close().closeAllConnections(),
  }
}
