import { once } from 'node:events'
import { existsSync, readdirSync, readlinkSync, renameSync } from 'node:fs'
import { createServer, get, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { CAMPAIGNS } from '@tallgrass/campaigns'
import { describe, expect, it, onTestFinished } from 'vitest'
import { encounterSource, Sandbox } from '../testing/sandbox.ts'
import { listen } from './listen.ts'
import { LivePlugins } from './live-plugins.ts'
import { type Site, serveSite } from './site.ts'

const FILES = {
  'web/index.html': '<html><head><title>T</title></head><body></body></html>',
  'web/assets/game.js': 'play()',
  'outside.txt': 'private',
  'one.gif': 'GIF89a',
  'text.ts': "export const TEXT = 'first'",
  'q.ts': `import { TEXT } from './text.ts'\n${encounterSource('say(TEXT); finish()')}`,
}

async function serve(box: Sandbox, site: Partial<Site> = {}): Promise<string> {
  const sprites = new Map([['sprites/front/1.gif', box.path('one.gif')]])
  const server = createServer(serveSite({ folder: box.path('web'), sprites, areas: [], ...site }))
  onTestFinished(() => server.close().closeAllConnections())
  return listen(server, 0)
}

async function textAt(url: string): Promise<string> {
  return (await fetch(url)).text()
}

async function launchAt(url: string): Promise<unknown> {
  const script = /<script type="application\/json" id="tallgrass-launch">(.*?)<\/script><\/head>/
  return JSON.parse(script.exec(await textAt(url))?.[1] ?? '')
}

describe('the server', () => {
  it('serves the game and its sprites, and nothing else to nobody else', async () => {
    const url = await serve(new Sandbox(FILES))
    expect(await launchAt(`${url}?seed=1`)).toEqual({ plugins: [] })
    expect(await textAt(`${url}assets/game.js`)).toBe('play()')
    const sprite = await fetch(`${url}sprites/front/1.gif`)
    expect([sprite.headers.get('content-type'), await sprite.text()]).toEqual([
      'image/gif',
      'GIF89a',
    ])
    const statusOf = async (options: object): Promise<number | undefined> => {
      const [response]: IncomingMessage[] = await once(get(url, options), 'response')
      return response.resume().statusCode
    }
    for (const path of ['/../outside.txt', '/%2e%2e%2foutside.txt', '/%', '/reload']) {
      expect(await statusOf({ path })).toBe(404)
    }
    expect(await statusOf({ headers: { host: 'localhost.example' } })).toBe(403)
    expect(await statusOf({ headers: { host: 'localhost:1' } })).toBe(200)
  })

  it('answers any range with the whole file', async () => {
    const url = await serve(new Sandbox(FILES))
    const ranges = ['10-5', '3-1', '-2', '0-0', '-', '0-1,3-4', 'x', `0-${'9'.repeat(400)}`, '2--1']
    for (const range of [...ranges.map((span) => `bytes=${span}`), 'lines=1-2', '']) {
      const response = await fetch(`${url}assets/game.js`, { headers: { range } })
      expect([response.status, await response.text()], range).toEqual([200, 'play()'])
    }
  })

  it('outlives malformed requests', async () => {
    const url = await serve(new Sandbox(FILES))
    const targets = [
      '*',
      '//x',
      '/\\',
      '/%00',
      '/assets/%E0%A4',
      '/assets/game.js/x',
      `/${'a'.repeat(5000)}`,
    ]
    const requests = [
      ...targets.map((target) => `GET ${target} HTTP/1.1\r\nHost: localhost\r\n`),
      'GET / HTTP/1.0\r\n',
      'GET / HTTP/1.1\r\nHost: localhost\r\nContent-Length: -1\r\n',
      `GET / HTTP/1.1\r\nCookie: ${'a'.repeat(20_000)}\r\n`,
      '\0\xff nonsense\r\n',
    ]
    for (const request of requests) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1')
      socket.write(`${request}\r\n`)
      expect(String(await once(socket, 'data')), request).toMatch(/^HTTP\/1.1 4\d\d /)
      socket.destroy()
    }
    expect(await textAt(`${url}assets/game.js`)).toBe('play()')
  })

  it('closes a file whose reader hangs up', async () => {
    const box = new Sandbox({ ...FILES, 'web/large.png': new Uint8Array(50_000_000) })
    const [response]: IncomingMessage[] = await once(
      get(`${await serve(box)}large.png`),
      'response',
    )
    // Linux lists a process's open files here. The one that listed them is gone by then.
    const openFiles = (): string[] =>
      readdirSync('/proc/self/fd')
        .map((name) => `/proc/self/fd/${name}`)
        .filter(existsSync)
        .map((link) => readlinkSync(link))
    expect(openFiles()).toContain(box.path('web/large.png'))
    response.destroy()
    await expect.poll(openFiles, { timeout: 30_000 }).not.toContain(box.path('web/large.png'))
  })

  it('tells the page its campaign and areas, as data', async () => {
    const { areas } = CAMPAIGNS[0]
    const campaign = "</script>$'"
    const url = await serve(new Sandbox(FILES), { areas, campaign })
    expect(await launchAt(url)).toEqual({ plugins: [], areas: 'areas.json', campaign })
    expect(JSON.parse(await textAt(`${url}areas.json`))).toEqual(areas)
  })

  it('announces each edit of an import, and keeps the last good build through a fault', async () => {
    const box = new Sandbox(FILES)
    const plugins = new LivePlugins([box.path('q.ts')])
    await plugins.build()
    const url = await serve(box, { plugins })
    expect(await launchAt(url)).toEqual({ plugins: ['plugins/0.js'], reload: 'reload' })
    expect(await textAt(`${url}plugins/0.js`)).toMatch(/"first".*globalThis\.tallgrass/s)
    const [events]: IncomingMessage[] = await once(get(`${url}reload`), 'response')
    await once(
      events.on('error', () => {}),
      'data',
    )
    async function afterSaving(name: string, text: string): Promise<string> {
      box.write('draft', text)
      renameSync(box.path('draft'), box.path(name))
      return String(await once(events, 'data'))
    }
    expect(await afterSaving('text.ts', "export const TEXT = 'second'")).toBe('data: changed\n\n')
    const fault = await afterSaving('text.ts', "export { TEXT } from './new.ts'")
    expect(fault).toMatch(/^event: fault\ndata: .*text\.ts:1:22: .*new\.ts.*\n\n$/)
    expect(await textAt(`${url}plugins/0.js`)).toContain('"second"')
    expect(await afterSaving('new.ts', "export const TEXT = 'third'")).toBe('data: changed\n\n')
    expect(await textAt(`${url}plugins/0.js`)).toContain('"third"')
  })

  it('moves on from a port that is taken, unless it was asked for', async () => {
    const servers = [createServer(), createServer(), createServer()]
    onTestFinished(() => {
      for (const server of servers) server.close()
    })
    const first = await listen(servers[0], undefined)
    expect(await listen(servers[1], undefined)).not.toBe(first)
    await expect(listen(servers[2], Number(new URL(first).port))).rejects.toThrow('is in use')
  })
})
