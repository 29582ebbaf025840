import { writeFileSync } from 'node:fs'
import { classicAfter } from './support/games.ts'
import { alert, button, click, dialogue, openFiles, surroundings } from './support/page.ts'
import { serve } from './support/server.ts'
import { expect, test } from './support/test.ts'

function echoSaying(line: string): string {
  return `import { defineEncounter } from 'tallgrass'
export default defineEncounter({
  id: 'echo',
  letter: 'e',
  sprite: 'spring',
  state: { calls: 'u8' },
  system({ self, state, answer, ask, say }) {
    if (answer) say(\`${line} \${++state.calls[self]}\`)
    ask('A deep cave.', { call: 'Call out' })
  },
})`
}

test('editing a plug-in reloads the page and keeps the game; a broken edit says why', async ({
  page,
}, info) => {
  const [plugin, area] = [info.outputPath('echo.ts'), info.outputPath('cave.txt')]
  writeFileSync(plugin, echoSaying('Hello'))
  writeFileSync(area, 's e f\n')
  const server = await serve('--plugin', plugin, '--area', area)
  try {
    await page.goto(server.url)
    await click(page, 'Classic', 'Call me Robin', 'Squirtle', 'East', 'Call out')
    await expect(dialogue(page)).toContainText('Hello 1')

    await Promise.all([page.waitForEvent('load'), writeFileSync(plugin, echoSaying('Goodbye'))])
    await click(page, 'Call out')
    await expect(dialogue(page)).toContainText('Goodbye 2')

    writeFileSync(plugin, 'export default {{')
    await expect(alert(page, /echo\.ts/)).toBeVisible()
    await button(page, 'Call out').press('Enter')
    await expect(dialogue(page)).toContainText('Goodbye 3')

    await Promise.all([page.waitForEvent('load'), writeFileSync(plugin, 'throw new Error("Oops")')])
    await expect(page.getByRole('main')).toContainText('Oops')

    await Promise.all([page.waitForEvent('load'), writeFileSync(plugin, echoSaying('Mended'))])
    await click(page, 'Call out')
    await expect(dialogue(page)).toContainText('Mended 4')
    await expect(surroundings(page)).toContainText(/cave, row 1, column 2/i)

    await click(page, 'Menu', 'Save and go to title')
    await openFiles(page, { 'plain.json': classicAfter([]).save() })
    await expect(alert(page, 'will need the plug-in echo')).toBeVisible()
    await page.close()
  } finally {
    await server.stop()
  }
})
