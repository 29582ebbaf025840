import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { buildSync } from 'esbuild'
import { type DecodedPng, decode } from 'fast-png'
import { findProgram } from '../../../scripts/programs.js'
import type { draw } from './support/tiled/draw.ts'
import { BACKGROUND, COMPANIONS, MAPS } from './support/tiled/maps.ts'

declare const drawing: { draw: typeof draw }

const TIME_MS = 250
/** Of 255. Qt and a browser round differently when they blend. */
const TOLERANCE = 3

const test = base.extend<object, { script: string }>({
  script: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here
    ({}, use) => {
      const entryPoints = [fileURLToPath(new URL('support/tiled/draw.ts', import.meta.url))]
      const built = buildSync({ entryPoints, bundle: true, write: false, globalName: 'drawing' })
      return use(built.outputFiles[0].text)
    },
    { scope: 'worker' },
  ],
})

function runTiled(program: string, cwd: string, ...args: string[]): void {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' }
  execFileSync(findProgram(program, ['tiled']), args, { cwd, env, stdio: 'pipe' })
}

function exportMap(folder: string, format: string, ...args: string[]): void {
  runTiled('tiled', folder, '--export-map', format, ...args)
}

function drawnByTiled(folder: string, file: string): DecodedPng {
  // tmxrasterizer reads no templates, so Tiled fills them in first. Other maps are spared that
  // export, which in Tiled 1.8 forgets that an image layer repeats.
  const hasTemplates = readFileSync(join(folder, file), 'utf8').includes('template')
  const whole = hasTemplates ? `${file}.whole.tmx` : file
  if (hasTemplates) exportMap(folder, 'tmx', '--detach-templates', file, whole)
  const picture = `${file}.tiled.png`
  const timing = `--advance-animations=${TIME_MS}`
  runTiled('tmxrasterizer', folder, '--no-smoothing', timing, whole, picture)
  return decode(readFileSync(join(folder, picture)))
}

/** tmxrasterizer leaves the map's background colour out. */
function colorAt({ data, width, channels }: DecodedPng, x: number, y: number): number[] {
  const at = (y * width + x) * channels
  const alpha = channels === 4 ? data[at + 3] / 255 : 1
  return BACKGROUND.map((under, part) => data[at + part] * alpha + under * (1 - alpha))
}

/** Tiled's picture may be the larger, since it grows by the offsets of the layers. */
function unlikePixels(ours: DecodedPng, theirs: DecodedPng): string[] {
  const unlike: string[] = []
  for (let y = 0; y < ours.height; y++) {
    for (let x = 0; x < ours.width; x++) {
      const wanted = colorAt(theirs, x, y)
      const isLike = (value: number, part: number): boolean =>
        Math.abs(value - wanted[part]) <= TOLERANCE
      if (!colorAt(ours, x, y).every(isLike)) unlike.push(`${x},${y}`)
    }
  }
  return unlike
}

for (const [name, tmx] of Object.entries(MAPS)) {
  test(`draws as Tiled does: ${name} @webgl`, async ({ page, script }, info) => {
    for (const [file, content] of Object.entries({ ...COMPANIONS, 'map.tmx': tmx })) {
      writeFileSync(info.outputPath(file), content)
    }
    exportMap(info.outputDir, 'json', '--embed-tilesets', 'map.tmx', 'map.json')
    await page.addScriptTag({ content: script })
    for (const file of ['map.tmx', 'map.json']) {
      const files = Object.fromEntries(
        [file, ...Object.keys(COMPANIONS)].map((each) => [
          each,
          [...readFileSync(info.outputPath(each))],
        ]),
      )
      const url = await page.evaluate((job) => drawing.draw(job), { file, files, time: TIME_MS })
      const png = Buffer.from(url.split(',')[1], 'base64')
      writeFileSync(info.outputPath(`${file}.png`), png)
      const ours = decode(png)
      expect(ours.width * ours.height).toBeGreaterThanOrEqual(320 * 192)
      const unlike = unlikePixels(ours, drawnByTiled(info.outputDir, file))
      expect(unlike.length, `${file} differs first at ${unlike[0]}`).toBe(0)
    }
  })
}
