import { FROZEN_RECORDING } from '../../../packages/tallgrass/src/fixtures/frozen-recording.ts'
import { alert, click, dialogue, openFiles } from './support/page.ts'
import { storedSlots } from './support/store.ts'
import { expect, test } from './support/test.ts'

/** Words that only the Standard rules, their data and their wording have. */
const OF_THE_RULES = /The Standard rules play whole turns|Well-Baked Body|all along!/

test('a recording of format 1 plays without the rules, and stores nothing', async ({
  page,
  request,
}) => {
  const scripts = new Set<string>()
  page.context().on('request', (one) => one.url().endsWith('.js') && scripts.add(one.url()))
  await page.goto('/')
  await openFiles(page, { 'cut.json': FROZEN_RECORDING.slice(0, 900) })
  await expect(alert(page, 'This recording is damaged: it is cut off')).toBeVisible()
  await openFiles(page, { 'battle.json': FROZEN_RECORDING })
  await expect(page.getByRole('region', { name: 'Recording' })).toContainText('The battle is over.')
  await expect(dialogue(page)).toContainText('<b>Spin</b> uses Volt Switch.')
  await expect(dialogue(page)).toContainText(/Dragonite uses Moon Kick.*Red wins!/)
  await expect(page.getByRole('region', { name: "Red's Pokémon" })).toContainText('303/323')
  await click(page, 'Exit')
  expect(await storedSlots(page)).toEqual([])
  const bodies = await Promise.all([...scripts].map(async (url) => (await request.get(url)).text()))
  expect(bodies.some((body) => body.includes('The recording stops here.'))).toBe(true)
  expect(bodies.some((body) => OF_THE_RULES.test(body))).toBe(false)
})
