import type { Page } from '@playwright/test'
import type { Area, Cell } from '@tallgrass/areas'
import { mainline, speciesSet } from '@tallgrass/battle/dex'
import { adventure, createGame, loadGame } from '@tallgrass/campaigns'
import type { Game } from '@tallgrass/engine'
import { HUMAN, matchOptions } from '@tallgrass/gameplay'
import { cellsAround, reveal, travel } from '@tallgrass/overworld'
import { buildSync } from 'esbuild'
import { skipOpening } from 'tallgrass/testing'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'

/** Steps each way, and more legs than a measurement lasts. */
const LEG = 10
const LEGS = 24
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

function gameAt(area: Area, at: Cell): Game {
  const game = skipOpening(createGame({ campaign: adventure }))
  game.edit((world) => {
    travel(world, area, { at })
    reveal(world, cellsAround(world, at, area.width + area.height))
  })
  return game
}

function pacesInPeace(from: Game): boolean {
  const game = loadGame(from.save())
  for (let step = 0; step < LEG * LEGS; step++) {
    const { ok, events } = game.send(Math.floor(step / LEG) % 2 ? 'west' : 'east')
    if (!ok || events.some(({ type }) => type === 'met')) return false
  }
  return true
}

/** The area with the most things and decor, uncovered, on a line near its middle that meets nobody. */
function busiestWalk(): Game {
  const load = ({ objects, decor = [] }: Area): number => objects.length + decor.length
  const [area] = adventure.areas.toSorted((a, b) => load(b) - load(a))
  const offCentre = ({ x, y }: Cell): number =>
    Math.hypot(x + LEG / 2 - area.width / 2, y - area.height / 2)
  const starts = (area.terrain ?? []).flatMap((row, y) =>
    [...row].flatMap((_, x) =>
      new RegExp(`^[.:_*]{${LEG + 1}}`).test(row.slice(x)) ? { x, y } : [],
    ),
  )
  const at = starts
    .sort((a, b) => offCentre(a) - offCentre(b))
    .find((cell) => pacesInPeace(gameAt(area, cell)))
  if (!at) throw new Error(`${area.name} has no line to walk in peace.`)
  return gameAt(area, at)
}

/** Holds a direction key down, turning round at each end, for as long as the page lives. */
export async function startWalking(page: Page): Promise<string> {
  const game = busiestWalk()
  const { area, trainer } = game.view()
  await useSettings(page, { speed: 1 })
  await resumeGame(page, game)
  await page.evaluate(
    ({ west, east }) => {
      const status = document.querySelector('[aria-label=Surroundings]') as Element
      const hold = (code: string): boolean => dispatchEvent(new KeyboardEvent('keydown', { code }))
      // The next step has begun by the time that a place is announced, so it turns one early.
      new MutationObserver(() => {
        const x = Number(/column (\d+)/.exec(status.textContent)?.[1]) - 1
        if (x === east - 1) hold('ArrowLeft')
        if (x === west + 1) hold('ArrowRight')
      }).observe(status, { subtree: true, characterData: true })
      hold('ArrowRight')
    },
    { west: trainer.x, east: trainer.x + LEG },
  )
  return area?.name ?? ''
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
  await page.evaluate(() => {
    setInterval(
      () => document.querySelector<HTMLElement>('[data-choice]:not([aria-disabled])')?.click(),
      300,
    )
  })
}
