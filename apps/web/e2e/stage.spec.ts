import { type Area, createGame, skipOpening } from 'tallgrass'
import { openFolder, openGame } from './gallery/exhibit.ts'
import { manifest } from './support/folder.ts'
import { field } from './support/games.ts'
import {
  button,
  click,
  clickCell,
  dialogue,
  frames,
  surroundings,
  tapKey,
  useSettings,
} from './support/page.ts'
import { expect, test } from './support/test.ts'

function adventureOn(area: Area, seed = 1) {
  return skipOpening(createGame({ campaign: 'adventure', seed, areas: [area] }))
}

test('talk waits for a press, which no direction is, and Back skips the rest', async ({ page }) => {
  await useSettings(page, { text: 'press' })
  await openFolder(page, {
    'game.ts': manifest('talk', 'Talk'),
    'maps/town.map': '.....\n.@k..\n[k] scene Ann\nsprite: girl\nknot: ann',
    'story/main.ink': '=== ann\nAnn: One.\nAnn: Two.\nAnn: Three.\nAnn: Four.\nAnn: Five.',
  })
  await click(page, 'Talk', 'Call me Robin', 'Eevee')
  await expect(button(page, 'Next').or(button(page, 'East'))).toBeAttached()
  if (await button(page, 'Next').isVisible()) await tapKey(page, 'Escape')
  await click(page, 'East')
  await expect(button(page, 'Next')).toBeFocused()
  await tapKey(page, 'ArrowUp')
  await frames(page, 10)
  await expect(dialogue(page)).toContainText(/One\.$/)
  await tapKey(page, 'Enter')
  await expect(dialogue(page)).toContainText(/Two\.$/)
  await click(page, 'Next')
  await expect(dialogue(page)).toContainText(/Three\.$/)
  await tapKey(page, 'Escape')
  await expect(dialogue(page)).toContainText(/Five\.$/)
  await expect(surroundings(page)).toContainText('row 2, column 2')
})

test('a click on a wild Pokémon follows it as it wanders', async ({ page }) => {
  const meadow = { ...field(15), terrain: Array(15).fill('"'.repeat(15)) }
  const area = { ...meadow, properties: { scatter: false, wild: 'Pidgey 3', wildCount: 1 } }
  const far = (game) => {
    const { area, trainer } = game.view()
    const wild = area.things.find(({ type }) => type)
    const [across, down] = [wild.x - trainer.x, wild.y - trainer.y]
    return Math.abs(across) >= 5 && Math.abs(down) <= 2 ? [{ game, across, down }] : []
  }
  const starts = Array.from({ length: 40 }, (_, seed) => adventureOn(area, seed)).flatMap(far)
  expect(starts.length).toBeGreaterThan(2)
  for (const { game, across, down } of starts.slice(0, 3)) {
    await openGame(page, game)
    await clickCell(page, across, down)
    await expect(dialogue(page)).toContainText('Pidgey')
  }
})

test('the pad shows only to touch, or to whoever tabs to it', async ({ page }) => {
  await openGame(page, adventureOn(field(9)))
  const pad = page.locator('.pad')
  await expect(pad).toHaveCSS('clip-path', 'inset(50%)')
  await page.keyboard.press('Tab')
  await expect(pad).toHaveCSS('clip-path', 'none')
  await page.getByRole('group', { name: 'Where to?' }).focus()
  await expect(pad).toHaveCSS('clip-path', 'inset(50%)')
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true })
  await expect(pad).toHaveCSS('clip-path', 'none')
})
