import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import { hostFiles } from '../../web/e2e/support/file-host.ts'
import { writeFolder } from '../../web/e2e/support/folder.ts'
import { click, surroundings, useSettings } from '../../web/e2e/support/page.ts'
import { withPage } from './browser/chromium.ts'
import { generatedGame } from './generated-game.ts'
import { inTurns } from './measure.ts'
import { figure, type Row } from './row.ts'

const [LARGE, SMALL] = [500, 50]
const ROUNDS = 1

function secondsOf(...args: string[]): number {
  const start = performance.now()
  execFileSync(process.execPath, ['dist/cli.js', ...args])
  return (performance.now() - start) / 1e3
}

function secondsToBuild(folder: string): number {
  rmSync(`${folder}-site`, { recursive: true, force: true })
  return secondsOf('build', '--campaign', folder, '--out', `${folder}-site`)
}

/** With all that is fetched ahead of need by then. */
async function kilobytesToFirstStep(page: Page, site: string): Promise<number> {
  const host = await hostFiles(site)
  const paths = new Set<string>()
  page.context().on('request', (request) => {
    const { protocol, pathname } = new URL(request.url())
    if (protocol === 'http:') paths.add(pathname.replace(/\/$/, '/index.html'))
  })
  try {
    await useSettings(page, {})
    await page.goto(`${host.url}?seed=1`)
    await click(page, 'Ring', 'Call me Robin', 'Eevee', 'East')
    await surroundings(page).filter({ hasText: 'column 3' }).waitFor()
  } finally {
    host.stop()
  }
  const sizes = [...paths].map((path) => gzipSync(readFileSync(join(site, path))).length)
  return sizes.reduce((sum, size) => sum + size) / 1000
}

function row(what: string, [large, small]: number[], unit: string, most: number): Row {
  return {
    measure: `${what}, a game of ${LARGE} maps`,
    ours: `${figure(large)} ${unit}`,
    beside: `${SMALL} maps: ${figure(small)} ${unit}`,
    ratio: `${figure(large / small)}x`,
    target: `at most ${most}x`,
    met: large / small <= most,
  }
}

export async function rows(): Promise<Row[]> {
  const root = mkdtempSync(join(tmpdir(), 'tallgrass-bench-'))
  try {
    const games = [LARGE, SMALL].map((maps) =>
      writeFolder(join(root, `${maps}`), generatedGame(maps)),
    )
    const timed = (measure: (folder: string) => number): number[] =>
      inTurns(
        ROUNDS,
        games.map((folder) => () => measure(folder)),
      )
    const checks = timed((folder) => secondsOf('check', folder))
    const builds = timed(secondsToBuild)
    const bytes: number[] = []
    for (const folder of games) {
      bytes.push(await withPage((page) => kilobytesToFirstStep(page, `${folder}-site`)))
    }
    return [
      row('`check`', checks, 's', 12),
      row('`build`', builds, 's', 12),
      row('Gzipped bytes up to the first step', bytes, 'kB', 1.2),
    ]
  } finally {
    rmSync(root, { recursive: true, force: true })
  }
}
