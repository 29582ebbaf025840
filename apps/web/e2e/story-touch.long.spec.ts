import { answer, createGame } from 'tallgrass'
import { firstChoice } from './support/games.ts'
import { button, pause, surroundings, useSettings } from './support/page.ts'
import { placeOf } from './support/player.ts'
import { wayTo } from './support/story.ts'
import { expect, test } from './support/test.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true })

test("Story's opening plays by touch alone, to the end of the first battle", async ({ page }) => {
  const twin = createGame({ campaign: 'story', seed: 1 })
  const next = button(page, 'Next')
  let linesTapped = 0

  /** Taps through the talk, until the page asks what the twin asks. */
  async function catchUp(): Promise<void> {
    const { kind, text } = twin.prompt()
    const isFree = page
      .getByRole('main')
      .filter({ has: button(page, 'South') })
      .filter({ has: surroundings(page).filter({ hasText: placeOf(twin) }) })
    const isAsked = kind === 'map' ? isFree : page.getByLabel(text, { exact: true })
    for (;;) {
      await next.or(isAsked).first().waitFor({ state: 'attached' })
      if ((await next.count()) === 0) return
      await next.tap()
      linesTapped++
    }
  }

  async function tap(...wanted: readonly unknown[]): Promise<void> {
    for (const name of wanted) {
      await catchUp()
      const choice = twin.prompt().choices.find(({ id, label }) => id === name || label === name)
      if (!choice) throw new Error(`"${twin.prompt().text}" has no choice ${name}.`)
      await pause(page)
      await button(page, choice.label).tap()
      answer(twin, choice.id)
    }
  }

  await useSettings(page, { text: 'press' })
  await page.goto('./?seed=1')
  await button(page, 'Story').tap()
  await tap('Normal', 'Call me Robin', 'Mudkip')
  await tap(...wayTo(twin, 'door'))
  while (twin.prompt().kind === 'map') await tap(wayTo(twin, 'survey-post')[0])
  await tap('A bridge', 'Plant your flag')
  expect(twin.view().battle).toBeDefined()
  while (twin.prompt().kind !== 'map') await tap(firstChoice(twin))
  await catchUp()
  expect(twin.view().trainer.items.map(({ id }) => id)).toContain('running-shoes')
  expect(linesTapped).toBeGreaterThan(5)
})
