import type { Page } from '@playwright/test'

declare global {
  /** The game's time stops once `selector` has shown for `left` more milliseconds. */
  var heldClock: { selector: string; left: number }
}

/**
 * From the next load, each frame takes 50 ms of the game's time however fast the machine is, and
 * the timers that take banners down never fire. Frames keep coming while the time is held.
 */
export async function takeClock(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const [request, delay] = [requestAnimationFrame, setTimeout]
    let now = 0
    globalThis.heldClock = { selector: ':not(*)', left: 0 }
    request(function tick() {
      request(tick)
      const step = document.querySelector(heldClock.selector) ? Math.min(50, heldClock.left) : 0
      heldClock.left -= step
      now += document.querySelector(heldClock.selector) ? step : 50
    })
    Object.assign(window, {
      requestAnimationFrame: (run: FrameRequestCallback) => request(() => run(now)),
      setTimeout: (run: () => void, ms = 0, ...rest: []) =>
        ms > 4000 ? 0 : delay(run, ms, ...rest),
    })
  })
}

/** Runs the time until `selector` has shown for `ms`. `start` is what brings it up. */
export async function holdAt(
  page: Page,
  selector: string,
  ms: number,
  start?: () => Promise<unknown>,
): Promise<void> {
  await page.evaluate((held) => Object.assign(heldClock, held), { selector, left: ms })
  await start?.()
  await page.waitForFunction(
    () => heldClock.left === 0 && document.querySelector(heldClock.selector),
    null,
    { timeout: 120_000 },
  )
}
