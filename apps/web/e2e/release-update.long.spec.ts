import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { alert, click } from './support/page.ts'
import { startClassic } from './support/player.ts'
import { serve, serveFrom } from './support/server.ts'
import { expect, test } from './support/test.ts'

const RELEASE = '6f1eee3'
const STORING = { timeout: 120_000 }

test.use({ serviceWorkers: 'allow' })

test(`an installed copy of ${RELEASE} updates, and keeps its game`, async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/, /fetching the script/)
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-release-'))
  execFileSync('git', ['clone', '--quiet', '--no-checkout', '.', folder])
  execFileSync('git', ['checkout', '--quiet', RELEASE], { cwd: folder })
  let server = await serveFrom(join(folder, 'scripts/tallgrass.js'))
  try {
    await (await startClassic(page, server.url)).press('east')
    const isActive = (): boolean => navigator.serviceWorker.controller?.state === 'activated'
    await page.waitForFunction(isActive, undefined, STORING)
    await server.stop()

    server = await serve('--port', new URL(server.url).port)
    await click(page, 'Menu', 'Save and go to title')
    await expect(alert(page, 'new version')).toBeVisible(STORING)
    await Promise.all([page.waitForEvent('load'), click(page, 'Update')])
    await page.waitForFunction(isActive, undefined, STORING)
    await server.stop()

    await page.reload()
    await expect(page.getByText('Ready to play offline')).toBeVisible()
    await click(page, 'Continue')
    await expect(page.getByRole('status', { name: 'Surroundings' })).toContainText('column 2.')
  } finally {
    await server.stop()
    rmSync(folder, { recursive: true })
  }
})
