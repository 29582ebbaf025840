import { writeFolder } from './support/folder.ts'
import { button, click, dialogue } from './support/page.ts'
import { PAGEANT, painted } from './support/pageant.ts'
import { serve } from './support/server.ts'
import { storage } from './support/store.ts'
import { expect, test } from './support/test.ts'

test("a folder's pictures, tune and stage directions are played", async ({ page }, info) => {
  const server = await serve('--campaign', writeFolder(info.outputPath('pageant'), PAGEANT))
  try {
    await page.goto(server.url)
    const tune = page.waitForResponse(/\.wav$/)
    await click(page, 'Pageant', 'Call me Robin', 'Eevee')
    await tune
    await expect.poll(() => painted(page)).toEqual(['hero', 'kiln', 'pad'])
    await click(page, 'East')
    // A press while the first scene is being fetched would be dropped.
    await expect(dialogue(page)).toContainText('Click.')
    await click(page, 'East')
    await expect(dialogue(page)).toContainText('Too bright?')
    await expect(page.locator('.portrait img')).toHaveJSProperty('naturalHeight', 27)

    // The line shows while the save is still being written.
    await expect
      .poll(async () => JSON.stringify(await storage(page, undefined, 'tallgrass:pageant')))
      .toContain('Too bright?')
    await page.reload()
    await page.getByRole('button', { name: /^Continue/ }).click()
    await expect(button(page, 'Yes')).toBeVisible()
    // The picture is still faded, so only the portrait shows.
    await expect.poll(() => painted(page)).toEqual(['kiln'])
    await button(page, 'Yes').click()
    await expect(page.getByRole('region', { name: 'Credits' })).toContainText('Clay by Ann')
    await expect.poll(() => painted(page)).toEqual(expect.arrayContaining(['hero', 'lava']))
    await page.close()
  } finally {
    await server.stop()
  }
})
