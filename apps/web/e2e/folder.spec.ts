import { SALTWICK, writeFolder } from './support/folder.ts'
import { button, click, dialogue } from './support/page.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

test('a folder plays in the browser', async ({ page }, info) => {
  const folder = writeFolder(info.outputPath('saltwick'), SALTWICK)
  const server = await serve('--campaign', folder)
  try {
    await page.goto(server.url)
    await expect(page.getByRole('heading')).toHaveText('Saltwick')
    await expect(button(page, 'Classic')).toHaveCount(0)
    await click(page, 'Saltwick', 'Call me Robin', 'Eevee', 'East', 'East')
    await expect(dialogue(page)).toContainText('Who goes there?')
    await page.close()
  } finally {
    await server.stop()
  }
})
