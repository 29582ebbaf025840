import { writeFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { importPaste } from './support/builder.ts'
import { alert, button, click, dialogue } from './support/page.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

const PLUGIN = `import { defineAbility, defineMove } from 'tallgrass/battle'
export default [
  defineMove({ name: 'Moon Kick', type: 'Fairy', category: 'physical', pp: 5, power: 40, description: 'A kick by moonlight.' }),
  defineAbility({ name: 'Brittle', damaged() { throw new Error('It cracked.') } }),
]`

test('a random battle against the expert is played to its end, with a hint', async ({ page }) => {
  await page.goto('/?seed=2')
  await click(page, 'Battle', 'Expert', 'Random battle', 'Hint')
  await expect(dialogue(page)).toContainText(/About \d+% to win/)
  await expect(page.locator('[data-choice] .chance').first()).toBeVisible()
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  const open = page.locator('[data-choice]:not([aria-disabled="true"])').first()
  while ((await open.getAttribute('aria-label')) !== 'Rematch') await open.click()
  await expect(dialogue(page)).toContainText('The match goes to')
})

test('each of two players sees only their own secrets', async ({ page }) => {
  await page.goto('/?seed=1')
  await click(page, 'Battle', 'Two players')
  await importPaste(page, 'Player 1', 'Mew @ Lum Berry\n- Growl')
  await importPaste(page, 'Player 2', 'Ditto @ Rocky Helmet\n- Splash')
  const secrets = async (): Promise<string[]> => {
    await click(page, 'Info')
    const html = await page.content()
    await click(page, 'Close')
    return ['Lum Berry', 'Growl', 'Rocky Helmet', 'Splash'].filter((one) => html.includes(one))
  }
  await click(page, 'Start battle')
  await button(page, 'Ready').waitFor()
  expect(await secrets()).toEqual([])
  await click(page, 'Ready')
  expect(await secrets()).toEqual(['Lum Berry', 'Growl'])
  await click(page, 'Terastallize', 'Growl')
  expect(await secrets()).toEqual([])
  await click(page, 'Ready')
  expect(await secrets()).toEqual(['Rocky Helmet', 'Splash'])
  await click(page, 'Splash')
  await button(page, 'Ready').waitFor()
  await expect(dialogue(page)).toContainText('Mew uses Growl.')
})

test("an author's definitions reach a match, and one that fails is named", async ({
  page,
  expectedErrors,
}, info) => {
  expectedErrors.push(/It cracked/)
  const plugin = info.outputPath('moon.ts')
  writeFileSync(plugin, PLUGIN)
  const server = await serve('--plugin', plugin)
  try {
    await page.goto(server.url)
    await click(page, 'Battle', 'Expert')
    await importPaste(page, 'Player 1', 'Mew\n- Moon Kick\n- Growl')
    await importPaste(page, 'Rival', 'Snorlax\nAbility: Brittle\n- Splash')
    await click(page, 'Start battle', 'Moon Kick')
    await expect(dialogue(page)).toContainText(
      'The ability "Brittle" failed in "damaged". It cracked. The game is as it was before that answer.',
    )
    await click(page, 'Info')
    await expect(page.getByRole('dialog')).toContainText('A kick by moonlight.')
    await click(page, 'Close', 'Growl')
    await expect(dialogue(page)).toContainText('Mew uses Growl.')
    await page.goto(server.url)
    await click(page, 'Classic')
    await expect(alert(page, '"Moon Kick" and 1 more need the Standard rules')).toBeVisible()
  } finally {
    await server.stop()
  }
})
