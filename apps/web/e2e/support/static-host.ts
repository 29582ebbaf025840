import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

const SUB_PATH = '/games/tall-grass/'

export interface StaticHost {
  readonly url: string
  /** From now on it serves the same game as another build: a new entry script and worker. */
  release(): void
  /** From now on it takes requests, and answers none of them, or all with this status. */
  fail(how: 'hang' | number): void
  stop(): void
}

/** Stands in for a web host: the files that `source` serves, under a sub-path and nowhere else. */
export async function hostUnderSubPath(source: string): Promise<StaticHost> {
  let released = false
  let failure: 'hang' | number | undefined
  const server = createServer(async ({ url = '' }, response) => {
    if (failure === 'hang') return
    if (failure) return void response.writeHead(failure).end('Down for maintenance')
    if (!url.startsWith(SUB_PATH)) return void response.writeHead(404).end()
    const path = url.slice(SUB_PATH.length).replace('page-next-', 'page-')
    const file = await fetch(source + path, { headers: { 'Accept-Encoding': 'identity' } })
    const type = file.headers.get('content-type') ?? ''
    const body = Buffer.from(await file.arrayBuffer())
    response.writeHead(file.status, { 'Content-Type': type, 'Cache-Control': 'no-store' })
    if (!released || !/html|javascript/.test(type)) return void response.end(body)
    const renamed = String(body).replace(/\bpage-(?=[\w-]{8}\.js)/g, 'page-next-')
    response.end(renamed.replace(/(?<="revision":")(?=\w+","url":"offline\.html)/, 'next-'))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    release() {
      released = true
    },
    fail(how) {
      failure = how
    },
    stop: () => server.close().closeAllConnections(),
  }
}
