import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'

/** File contents by name. */
export type Files = Readonly<Record<string, string | Buffer>>

export function button(scope: Page | Locator, name: string | RegExp): Locator {
  return scope.getByRole('button', { name, exact: true })
}

export function alert(page: Page, text: string | RegExp): Locator {
  return page.getByRole('alert').filter({ hasText: text })
}

export function dialogue(page: Page): Locator {
  return page.getByRole('log', { name: 'Dialogue' })
}

export function surroundings(page: Page): Locator {
  return page.getByRole('status', { name: 'Surroundings' })
}

/** Puts the page's clock forward, as if the player had pressed nothing for that long. */
export function pause(page: Page, ms = 2000): Promise<void> {
  return page.evaluate((ms) => {
    const now = performance.now.bind(performance)
    performance.now = () => now() + ms
  }, ms)
}

/** From here only `pause` moves the page's clock, so a slow machine adds no pause of its own. */
export function stopClock(page: Page): Promise<void> {
  return page.evaluate(() => {
    const stoppedAt = performance.now()
    performance.now = () => stoppedAt
  })
}

const ON_THE_PAD = ['North', 'South', 'East', 'West']

/**
 * Clicks each of these buttons in turn, with a pause before any that cannot be undone.
 * A mouse is not shown the pad, so that is pressed as a screen reader would.
 */
export async function click(page: Page, ...names: readonly (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    const target = button(page, name)
    if (await target.getAttribute('data-irreversible')) await pause(page)
    if (ON_THE_PAD.includes(String(name))) await target.dispatchEvent('click')
    else await target.click()
  }
}

/** Sends a key's release right behind its press, so that a slow machine makes no hold of it. */
export async function tapKey({ keyboard }: Page, key: string): Promise<void> {
  await Promise.all([keyboard.down(key), keyboard.up(key)])
}

export async function openFiles(page: Page, files: Files, opener = 'Open file'): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, opener)])
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    })),
  )
}

export async function dropFiles(page: Page, files: Files): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer()
      for (const { name, bytes } of entries) {
        transfer.items.add(new File([new Uint8Array(bytes)], name))
      }
      return transfer
    },
    Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
  )
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
}

/** The text of the file that this button downloads. */
export async function downloadBy(trigger: Locator): Promise<string> {
  const [download] = await Promise.all([trigger.page().waitForEvent('download'), trigger.click()])
  return readFile(await download.path(), 'utf8')
}

/** Lets frames pass, before a check that something has not happened. */
export function frames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame)
  }, count)
}

/** Headless pages are always visible, so this tells the page what a browser would. */
export function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
    })
    document.dispatchEvent(new Event('visibilitychange'))
  }, hidden)
}

/** Stores settings for every later load, over the tests' usual speed. */
export async function useSettings(page: Page, settings: object): Promise<void> {
  await page.addInitScript(
    (text) => location.protocol === 'http:' && localStorage.setItem('tallgrass-settings', text),
    JSON.stringify({ speed: 20, text: 'auto', ...settings }),
  )
}

/** Clicks the cell that lies this far from the trainer. */
export async function clickCell(page: Page, across: number, down: number): Promise<void> {
  await frames(page, 20)
  const { x, y, width, height } = (await surroundings(page).boundingBox()) as DOMRect
  await page.mouse.click(x + width * (0.5 + across), y + height + width * (down - 0.5))
}
