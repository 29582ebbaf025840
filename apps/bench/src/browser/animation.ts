import type { Page } from '@playwright/test'
import { FAMILY_EXAMPLES } from '../../../web/e2e/gallery/family-examples.ts'
import { battleWith } from '../../../web/e2e/support/moves.ts'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'
import { FAMILIES, type FamilyName } from '../../../web/src/stage/battle/effects/families/index.ts'
import { paintPicture } from '../../../web/src/stage/battle/effects/paint-picture.ts'
import type { Cast } from '../../../web/src/stage/battle/effects/picture.ts'
import { Raster } from '../../../web/src/stage/battle/raster.ts'
import type { Row } from '../row.ts'
import { besideBareCanvas } from './frames.ts'

const FRAMES = 40
const TRIES = 5
const CAST: Cast = {
  user: { x: 215, y: 214, ground: 264, radius: 50 },
  target: { x: 425, y: 130, ground: 165, radius: 35 },
  box: { x: 110, y: 40, width: 420, height: 240 },
  forward: 1,
  element: 'Fire',
  size: 1.25,
}

/** CPU time, which a busy machine does not change. */
function paintingTime(family: FamilyName): number {
  const rasters = [new Raster(640, 360), new Raster(640, 360)]
  const times = Array.from({ length: TRIES }, () => {
    const start = process.cpuUsage()
    for (let frame = 0; frame < FRAMES; frame++)
      paintPicture(FAMILIES[family], CAST, rasters, frame / FRAMES)
    return process.cpuUsage(start).user
  })
  return Math.min(...times)
}

/** The move of the family that takes the longest to paint. */
function heaviestMove(): string {
  const families = Object.keys(FAMILIES) as FamilyName[]
  const timed = families.map((family) => ({ family, time: paintingTime(family) }))
  const [{ family }] = timed.sort((a, b) => b.time - a.time)
  return FAMILY_EXAMPLES[family][0]
}

async function startUsing(page: Page, move: string): Promise<void> {
  await useSettings(page, { speed: 1 })
  await resumeGame(page, battleWith('Blissey', move, 'Blissey', move))
  await page.getByRole('button', { name: 'Terastallize' }).click()
  await page.evaluate(() => {
    const first = '[data-choice]:not([aria-disabled])'
    setInterval(() => document.querySelector<HTMLElement>(first)?.click(), 100)
  })
}

export function rows(): Promise<Row[]> {
  const move = heaviestMove()
  return besideBareCanvas(
    `in the heaviest animation, ${move}`,
    (page) => startUsing(page, move),
    (page) => page.getByText(`uses ${move}`).first().waitFor({ state: 'attached' }),
  )
}
