import { withBox } from '../../../web/e2e/support/collection.ts'
import { useSettings } from '../../../web/e2e/support/page.ts'
import { resumeGame } from '../../../web/e2e/support/player.ts'
import { median } from '../measure.ts'
import { figure, type Row } from '../row.ts'
import { withPage } from './chromium.ts'

const [FEW, MANY] = [30, 1000]
const ROUNDS = 15
const MOST_RATIO = 2
/** Most names have it, so that both boxes have a grid of results to draw. */
const QUERY = 'e'

interface Times {
  readonly opening: number
  readonly searching: number
}

/** Runs in the page. Each time is from the press until the grid is laid out, with no wait for a frame. */
async function openAndSearch(query: string): Promise<Times> {
  const find = (selector: string): HTMLElement | null => document.querySelector(selector)
  const rest = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, 150))
  async function timed(press: () => void, selector: string): Promise<number> {
    await rest()
    const start = performance.now()
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!find(selector)?.offsetHeight) return
        observer.disconnect()
        resolve()
      })
      observer.observe(document.body, { subtree: true, childList: true, attributes: true })
      press()
    })
    return performance.now() - start
  }
  while (!find('[data-choice=box]')) {
    find('[data-back]')?.click()
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { code: 'ArrowRight' }))
    await rest()
  }
  const opening = await timed(() => find('[data-choice=box]')?.click(), '.tray .cell')
  const input = find('.search-box input') as HTMLInputElement
  input.value = query
  input.dispatchEvent(new Event('input'))
  const searching = await timed(() => input.form?.requestSubmit(), '.screen[aria-label*=fit] .cell')
  return { opening, searching }
}

function timesFor(stored: number): Promise<Times> {
  return withPage(async (page) => {
    const game = withBox(stored)
    game.send('east')
    await useSettings(page, {})
    await resumeGame(page, game)
    const all: Times[] = []
    for (let round = 0; round <= ROUNDS; round++)
      all.push(await page.evaluate(openAndSearch, QUERY))
    // The first round downloads the screen.
    const rounds = all.slice(1)
    return {
      opening: median(rounds.map(({ opening }) => opening)),
      searching: median(rounds.map(({ searching }) => searching)),
    }
  })
}

export async function rows(): Promise<Row[]> {
  const [few, many] = [await timesFor(FEW), await timesFor(MANY)]
  return (['opening', 'searching'] as const).map((what) => ({
    measure: `A box of 1,000 in Chromium: ${what}`,
    ours: `${figure(many[what])} ms`,
    beside: `a box of ${FEW}: ${figure(few[what])} ms`,
    ratio: `${figure(many[what] / few[what])}x`,
    target: `at most ${MOST_RATIO}x`,
    met: many[what] / few[what] <= MOST_RATIO,
  }))
}
