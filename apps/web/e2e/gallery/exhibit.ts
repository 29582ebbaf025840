import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Game } from 'tallgrass'
import { type Files, writeFolder } from '../support/folder.ts'
import { frames, openFiles } from '../support/page.ts'
import { serve } from '../support/server.ts'

/** One thing that a player sees, which the layout tests check and the contact sheet shows. */
export interface Exhibit {
  readonly name: string
  /** Brings it up, and returns once it stands still. */
  open(page: Page): Promise<void>
  /** What must be on the page, in full view and uncovered, beyond any plate, Back and the trainer. */
  readonly shows?: readonly string[]
}

export interface Size {
  readonly width: number
  readonly height: number
  readonly isTouch: boolean
}

export const SIZES = {
  phone: { width: 360, height: 540, isTouch: true },
  tiny: { width: 640, height: 320, isTouch: true },
  sideways: { width: 750, height: 342, isTouch: true },
  wide: { width: 844, height: 390, isTouch: true },
  laptop: { width: 1366, height: 650, isTouch: false },
  desktop: { width: 1920, height: 1080, isTouch: false },
} satisfies Record<string, Size>

/** As many characters as a name may have, and wider than most. */
export const LONGEST_NAME = 'Wilhelmina Woodhampstead'

export async function openGame(page: Page, game: Game): Promise<void> {
  await page.goto('./')
  await openFiles(page, { 'game.json': game.save() })
  await page.locator('main.game fieldset').first().waitFor({ state: 'attached' })
}

/** Serves a game made of these files for as long as the page lives, and opens its title screen. */
export async function openFolder(page: Page, files: Files): Promise<void> {
  const folder = writeFolder(mkdtempSync(join(tmpdir(), 'tallgrass-')), files)
  const server = await serve('--campaign', folder)
  page.once('close', () => server.stop().then(() => rmSync(folder, { recursive: true })))
  await page.goto(`${server.url}?seed=1`)
  // Only the author is shown it.
  await page.addStyleTag({ content: '.inspector-button { display: none }' })
}

/** Returns the function that turns the page into a device of some size. */
export async function resizer(page: Page): Promise<(size: Size) => Promise<void>> {
  const devtools = await page.context().newCDPSession(page)
  return async ({ width, height, isTouch }) => {
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: isTouch })
    await page.setViewportSize({ width, height })
    await frames(page, 4)
    await page.evaluate(async () => {
      for (const animation of document.getAnimations()) {
        const isEndless = animation.effect?.getComputedTiming().endTime === Number.POSITIVE_INFINITY
        if (!isEndless && animation.playState === 'running') animation.finish()
      }
      await document.fonts.ready
      // The camera eases out from behind a panel.
      const spot = (): string | undefined =>
        document.querySelector<HTMLElement>('.surroundings')?.style.translate
      for (let [last, still] = [spot(), 0]; still < 4; last = spot()) {
        await new Promise(requestAnimationFrame)
        still = spot() === last ? still + 1 : 0
      }
    })
  }
}
