import { manifest, SALTWICK, story, writeFolder } from './support/folder.ts'
import { button, click, dialogue } from './support/page.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

const QUESTS = `quests: { key: { title: 'The Key', stages: { lost: 'Find it.', found: 'Found.' } } }`
const FILES = {
  ...SALTWICK,
  'game.ts': manifest('saltwick', 'Saltwick', QUESTS),
  'maps/town.map': `name: Town
TTTTTTTTT
T...s...T
T..@...aT
T.**....T
TTTTTTTTT
[a] door
to: hall
[s] villager
name: Wren
lines: Good day.
when: isHome
`,
  'maps/attic.map': 'name: Attic\n@.b.a\n[a] door\nto: town\n[b] anchor window\n',
  'story/main.ink': `VAR isHome = false\nVAR coins = 3\n${story('~ isHome = true\nWho goes there?')}`,
}

test('the inspector shows, changes and rewinds a game', async ({ page }, info) => {
  const server = await serve('--campaign', writeFolder(info.outputPath('saltwick'), FILES))
  const inspector = page.getByRole('complementary', { name: 'Inspector' })
  const outcome = inspector.getByRole('status')
  const place = inspector.getByRole('heading', { level: 3 })
  const open = (name: string) => inspector.getByRole('button', { name }).click()
  const picture = (name: string) => page.screenshot({ path: info.outputPath(`${name}.png`) })
  async function enter(label: string, text: string): Promise<void> {
    const field = inspector.getByLabel(label, { exact: true })
    await field.clear()
    await field.pressSequentially(text)
    await field.press('Enter')
  }
  try {
    await page.setViewportSize({ width: 1200, height: 680 })
    await page.goto(server.url)
    await click(page, 'Saltwick', 'Call me Robin', 'Eevee', 'East')
    await expect(button(page, 'Inspect')).toBeVisible()
    await picture('closed')
    await page.keyboard.press('Backquote')
    await expect(place).toHaveText('town 4,2')
    await expect(inspector).toContainText('Inventory')

    await open('Flags')
    await inspector.getByLabel('isHome').check()
    await expect(outcome).toHaveText('isHome is true.')
    await picture('flags')
    await open('Schedule')
    await expect(inspector).toContainText('moveTrainer')
    await picture('schedule')

    await open('Change')
    await enter('Map or anchor', 'sad wads')
    await expect(outcome).toContainText('has no area "sad wads"')
    await enter('Item', 'Nugget')
    await expect(outcome).toHaveText('Gave Nugget x1.')
    await enter('Pokémon', 'Pikachuu 25')
    await expect(outcome).toContainText('Did you mean')
    await enter('Pokémon', 'Pikachu 25')
    await expect(outcome).toHaveText('Gave Pikachu 25.')
    await enter('Money', '234')
    await expect(outcome).toHaveText('Gave $234.')
    for (const stage of ['found', 'lost']) {
      await inspector.getByLabel('The Key').selectOption(stage)
      await expect(outcome).toHaveText(`The Key is at "${stage}".`)
    }
    await expect(page.locator('#app')).toContainText('Find it.')
    await picture('change')
    await open('Cell')
    await expect(place).toHaveText('town 4,2')
    await expect(inspector).toContainText('"nugget": 1')
    await expect(inspector).toContainText('1234')

    const outline = await page.locator('.inspector-outline').boundingBox()
    const { x = 0, y = 0, width = 0 } = outline ?? {}
    await page.mouse.click(x + width / 2, y - width / 2)
    await page.mouse.move(x - width, y)
    await expect(place).toHaveText('town 4,1')
    await expect(inspector).toContainText('encounter:\u200bvillager')
    await picture('cell')

    await open('Change')
    await expect(inspector.locator('option[value="attic#window"]')).toHaveCount(1)
    await enter('Map or anchor', 'attic#window')
    await expect(outcome).toHaveText('You are at attic#window.')
    await enter('Knot', 'hall')
    await expect(button(page, 'A friend')).toBeVisible()
    await expect(dialogue(page)).toContainText('Who goes there?')
    await enter('Money', '1')
    await expect(outcome).toContainText('Finish the scene')
    await open('Cell')
    await open('Rewind')
    await expect(button(page, 'A friend')).toHaveCount(0)
    await expect(place).toHaveText('attic 2,0')
    await open('Rewind')
    await expect(place).toHaveText('town 4,2')

    await page.setViewportSize({ width: 390, height: 780 })
    await expect(button(page, 'East')).toBeVisible()
    await click(page, 'East')
    await picture('phone')
    await open('Close')
    await expect(inspector).toHaveCount(0)
    await page.close()
  } finally {
    await server.stop()
  }
})
