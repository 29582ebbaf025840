import type { Page } from '@playwright/test'
import { mainline, speciesSet } from '@tallgrass/battle/dex'
import { createGame } from '@tallgrass/campaigns'
import { HUMAN, matchOptions } from '@tallgrass/gameplay'
import { buildSync } from 'esbuild'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'

const TEAM = ['Charizard', 'Blastoise', 'Venusaur', 'Snorlax', 'Gyarados', 'Dragonite']

const BASELINE = `
import { Application, Sprite, Texture } from 'pixi.js'
const app = new Application()
await app.init({ preference: 'webgl', antialias: false, ...window.size })
app.canvas.style = 'position: fixed; inset: 0; width: 100vw; height: 100vh; image-rendering: pixelated'
document.body.append(app.canvas)
app.stage.addChild(new Sprite({ texture: Texture.WHITE, tint: 0x84c868, ...window.size }))
`

/** A Pixi canvas of this size with one sprite that fills it. */
export async function showBaseline(page: Page, size: object): Promise<void> {
  const stdin = { contents: BASELINE, resolveDir: 'apps/web' }
  const [{ text }] = buildSync({ stdin, bundle: true, format: 'esm', write: false }).outputFiles
  await page.evaluate((size) => Object.assign(window, { size }), size)
  await page.addScriptTag({ content: text, type: 'module' })
  await page.locator('canvas').waitFor()
}

/** Plays six against six at normal speed, picking the first choice whenever there is one. */
export async function startBattling(page: Page): Promise<void> {
  const team = TEAM.map((species) => speciesSet(mainline, species, 50))
  const sides = [
    { name: 'Player', strategy: HUMAN, team },
    { name: 'Rival', strategy: 'normal', team },
  ] as const
  await useSettings(page, { speed: 1 })
  await resumeGame(
    page,
    createGame({ campaign: 'duel', options: matchOptions({ rules: mainline.id, sides }) }),
  )
  await pressFirstChoices(page)
}

export async function pressFirstChoices(page: Page): Promise<void> {
  await page.evaluate(() => {
    setInterval(
      () => document.querySelector<HTMLElement>('[data-choice]:not([aria-disabled])')?.click(),
      300,
    )
  })
}
