import { test as base, expect } from '@playwright/test'
import { type Server, serve } from './server.ts'

interface Fixtures {
  /** Console errors that a test brings about on purpose; it adds their patterns. */
  expectedErrors: RegExp[]
}

/** Any test fails on a console error, an uncaught error or a request to another host. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
    async ({}, use) => {
      const server = await serve()
      await use(server)
      await server.stop()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = []
      const errors: string[] = []
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`)
      })
      context.on('weberror', (fault) => errors.push(String(fault.error().stack)))
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url())
        if (protocol.startsWith('http') && hostname !== '127.0.0.1') errors.push(request.url())
      })
      await context.addInitScript(() => {
        if (location.protocol !== 'http:') return
        localStorage['tallgrass-settings'] ??= '{"speed":20,"text":"auto"}'
        // The offer of the usual host's sprites has been declined, so that no test can take it up.
        localStorage['tallgrass-sprite-hosts'] ??= '{"asked":["https://raw.githubusercontent.com"]}'
      })
      await use(expected)
      expect(errors.filter((error) => !expected.some((known) => known.test(error)))).toEqual([])
    },
    { auto: true },
  ],
})

export { expect }
