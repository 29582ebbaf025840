import { once } from 'node:events'
import { get } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { Page } from '@playwright/test'

/** What is pressed in each mode before the first step. */
const OPENINGS = {
  Classic: ['Call me Robin', 'Charmander'],
  Adventure: ['Call me Robin', 'Generation 1', 'Charmander'],
  Story: ['Normal', 'Call me Robin', 'Cyndaquil'],
}

export type Mode = keyof typeof OPENINGS

export const MODES = Object.keys(OPENINGS) as Mode[]

/** Gzipped bytes from opening the page to the first step, sound included. */
export const BYTE_BUDGETS: Readonly<Record<Mode, number>> = {
  Classic: 500_000,
  Adventure: 700_000,
  Story: 900_000,
}

export interface FirstLoad {
  readonly bytes: number
  /** Each response's body as it was sent. */
  readonly files: readonly { readonly url: string; readonly bytes: number }[]
}

/** Asks the server again, because the browser reports no size for a worker's script. */
async function sizeAsSent(url: string): Promise<number> {
  const [response] = await once(get(url, { headers: { 'Accept-Encoding': 'gzip' } }), 'response')
  return (await buffer(response)).length
}

/**
 * Opens the game from `tallgrass serve`, plays up to the first step and counts what was sent.
 * Give it a page in a new context that blocks service workers.
 */
export async function measureFirstLoad(page: Page, url: string, mode: Mode): Promise<FirstLoad> {
  const urls = new Set<string>()
  page.context().on('request', (request) => {
    if (request.url().startsWith('http')) urls.add(request.url())
  })
  const press = (name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).click()
  await page.goto(`${url}?seed=1`)
  for (const name of [mode, ...OPENINGS[mode]]) await press(name)
  await page.getByRole('button', { name: 'East' }).waitFor()
  const before = await page.getByRole('status', { name: 'Surroundings' }).innerText()
  await page.keyboard.press('ArrowRight')
  await page.getByRole('status', { name: 'Surroundings' }).filter({ hasNotText: before }).waitFor()
  await page.waitForFunction(() => Howler.ctx?.state === 'running')
  const files = await Promise.all(
    [...urls].map(async (url) => ({ url, bytes: await sizeAsSent(url) })),
  )
  return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), files }
}
