import { SALTWICK, story, writeFolder } from './support/folder.ts'
import { alert, button, click, dialogue, surroundings } from './support/page.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

test('an edit to a folder reaches the game in hand, and an error shows until it is mended', async ({
  page,
}, info) => {
  const folder = writeFolder(info.outputPath('saltwick'), SALTWICK)
  const server = await serve('--campaign', folder)
  try {
    await page.goto(server.url)
    await expect(page.getByRole('heading')).toHaveText('Saltwick')
    await expect(button(page, 'Classic')).toHaveCount(0)
    await click(page, 'Saltwick', 'Call me Robin', 'Eevee', 'East', 'East')
    await expect(dialogue(page)).toContainText('Who goes there?')

    writeFolder(folder, { 'story/main.ink': story('-> nowhere') })
    await expect(alert(page, /main\.ink:2: .*nowhere/)).toBeVisible()
    writeFolder(folder, { 'story/main.ink': story('Friend or foe?') })
    await expect(dialogue(page)).toContainText('Friend or foe?')
    await expect(page.getByRole('alert')).toHaveCount(0)
    await click(page, 'A friend')
    await expect(surroundings(page)).toContainText('Hall')
    await page.close()
  } finally {
    await server.stop()
  }
})
