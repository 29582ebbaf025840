import { AxeBuilder } from '@axe-core/playwright'
import { FROZEN_RECORDING } from '../../../packages/tallgrass/src/fixtures/frozen-recording.ts'
import { importPaste } from './support/builder.ts'
import {
  button,
  click,
  dialogue,
  downloadBy,
  frames,
  openFiles,
  tapKey,
  useSettings,
} from './support/page.ts'
import { expect, test } from './support/test.ts'

test('a battle against the expert that was reloaded half way exports whole, and plays', async ({
  page,
}) => {
  await page.goto('/?seed=1')
  await click(page, 'Battle')
  await importPaste(page, 'Player 1', 'tallgrass-save (Mewtwo)\n- Calm Mind\n- Psystrike')
  await importPaste(page, 'Rival', 'Magikarp\nLevel: 5\n- Splash')
  await click(page, 'Expert', 'Start battle', /^Calm Mind/)
  await button(page, /^Psystrike/).waitFor()
  await click(page, 'Menu')
  const half = await downloadBy(button(page, 'Export recording'))
  await click(page, 'Save and go to title')
  await button(page, /^Continue/).waitFor()
  await page.reload()
  await click(page, /^Continue/, /^Psystrike/)
  await button(page, 'Rematch').waitFor()
  const whole = await downloadBy(button(page, 'Export recording'))

  await page.goto('/')
  const bar = page.getByRole('region', { name: 'Recording' })
  await openFiles(page, { 'half.json': half })
  await expect(bar).toContainText('The recording stops here.')
  await click(page, 'Exit')
  await openFiles(page, { 'whole.json': whole })
  await expect(bar).toContainText('The battle is over.')
  await expect(dialogue(page)).toContainText(/comes out.*Calm Mind.*Psystrike.*Player 1 wins!/)
})

test('a recording pauses, steps, goes back, restarts and is left, by keys too', async ({
  page,
}) => {
  await useSettings(page, { speed: 1 })
  await page.goto('/')
  await openFiles(page, { 'battle.json': FROZEN_RECORDING })
  const bar = page.getByRole('region', { name: 'Recording' })
  const far = page.getByRole('region', { name: "Blue's Pokémon" })
  await expect(dialogue(page)).toContainText('comes out for Red')
  await tapKey(page, 'Enter')
  await expect(button(page, 'Play')).toBeFocused()
  await frames(page, 5)
  const said = await dialogue(page).textContent()
  await frames(page, 150)
  expect(await dialogue(page).textContent()).toBe(said)

  await click(page, 'To the end')
  await expect(bar).toContainText('The battle is over.')
  await click(page, 'Back', 'Back', 'Back')
  await expect(bar).toContainText('Turn 2 of 5')
  await expect(far).toContainText('489/651')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await click(page, 'Speed 1x', 'Speed 2x', 'Next turn')
  await expect(far).toContainText('327/651')
  await expect(button(page, 'Play')).toBeVisible()
  await expect(bar).toContainText('Turn 3 of 5')

  await click(page, 'Restart')
  await expect(far).toContainText('651/651')
  await expect(bar).toContainText('Turn 1 of 5')
  await click(page, 'Pause')
  await tapKey(page, 'Escape')
  // The clock runs again, or the opening would never get to its question.
  await click(page, 'Classic', 'Call me Robin')
  await expect(button(page, 'Charmander')).toBeVisible()
})
