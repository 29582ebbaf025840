import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { chromium } from '@playwright/test'
import { expect, it, onTestFinished } from 'vitest'
import { install, shell } from './testing/installed-package.ts'
import { printed, ROOT, Sandbox } from './testing/sandbox.ts'
import { followTutorial } from './testing/tutorial.ts'

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc')
const QUIET_BROWSER = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** The atlases, the icons, and Story's art in its folder and in the built game. */
const OUR_IMAGES = /((atlas|icon)[^/\\]*|story[/\\]art[/\\].*|campaign[/\\]files[/\\].*)\.png$/

const USER_FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  // With one free cell, a type that appears by itself can be in only one place.
  'lane.txt': 's n f',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      module: 'nodenext',
      target: 'es2023',
      types: [],
    },
  }),
  'types.ts': `import { createGame, defineEncounter, type GameEvent } from 'tallgrass'
    export const turn: number | undefined = createGame({ seed: 1 }).view().battle?.turn
    export const kind: GameEvent['type'] = 'fainted'
    defineEncounter({
      id: 'typed',
      state: { visits: 'u8' },
      // @ts-expect-error: only the fields that were declared exist
      system: ({ state }) => void state.vists,
    })`,
  'library.js': `import { createGame, defineEncounter } from 'tallgrass'
    const echo = defineEncounter({ id: 'echo', system: ({ finish }) => finish() })
    console.log(createGame({ plugins: [echo] }).prompt().input.label)`,
}

async function meetInBrowser(url: string): Promise<void> {
  const executablePath = process.env.CHROME_PATH ?? '/usr/bin/chromium'
  const browser = await chromium.launch({ executablePath, args: QUIET_BROWSER })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({
    viewport: { width: 720, height: 540 },
    reducedMotion: 'reduce',
  })
  const errors: string[] = []
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.setDefaultTimeout(90_000)
  await page.goto(`${url}?seed=1`)
  await page.getByRole('button', { name: 'Classic' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Ash')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Charmander' }).click()
  await page.getByRole('button', { name: 'Next' }).click()
  // A mouse is not shown the pad, so that is pressed as a screen reader would.
  await page.getByRole('button', { name: 'East', exact: true }).dispatchEvent('click')
  await page.getByRole('button', { name: 'Toss in a coin' }).click()
  await page.getByText('Splash!').first().waitFor({ state: 'attached' })
  expect(errors).toEqual([])
}

/** The paths and links in the package's docs that lead to nothing in it. */
function deadEndsIn(folder: string, shipped: readonly string[]): string[] {
  const pages = shipped.filter((file) => /^docs[\\/].*\.md$/.test(file))
  return pages.flatMap((page) => {
    const text = readFileSync(join(folder, page), 'utf8')
    const paths = text.match(/\b(packages|apps|assets|scripts|examples)\/[\w./-]*[\w/]/g) ?? []
    const links = text.match(/(?<=\]\()(?!https?:|#)[^)#]+/g) ?? []
    return [...paths, ...links.map((link) => join(dirname(page), link))].filter(
      (path) => !path.includes('/dist') && !existsSync(join(folder, path)),
    )
  })
}

async function makeGame(box: Sandbox): Promise<void> {
  const output = await followTutorial(box, (command) =>
    command.includes(' serve ')
      ? printed(box.start(`${command.replace('npx tallgrass', '')} --port 0`), /http:\S+\//)
      : shell(command.replace('npx', 'npx --no'), box.folder),
  )
  expect(output['npx tallgrass check saltwick']).toMatch(/4 maps.*No fault/s)
  expect(output['node --test saltwick/mabel.test.mjs']).toMatch(/pass 1\b/)
  expect(box.read('site/index.html')).toContain('<title>Saltwick</title>')
  await shell(`node "${TSC}" --project saltwick`, box.folder)
}

it('installs in an empty folder, where an encounter is typed and met, and a game is made', async () => {
  const box = new Sandbox(USER_FILES)
  await install(box)

  const shipped = readdirSync(box.path('node_modules/tallgrass'), { recursive: true }).map(String)
  const images = shipped.filter((file) => /\.(png|gif|jpe?g|webp)$/.test(file))
  expect(images.filter((file) => !OUR_IMAGES.test(file))).toEqual([])
  expect(deadEndsIn(box.path('node_modules/tallgrass'), shipped)).toEqual([])
  expect(box.read('node_modules/tallgrass/package.json')).not.toContain('workspace:')

  expect(await shell('node library.js', box.folder)).toBe('Name\n')
  expect(await shell('npx --no tallgrass new-encounter old-well', box.folder)).toContain(
    'npx tallgrass',
  )
  await shell(`node "${TSC}"`, box.folder)

  const flags = '--area lane.txt --plugin old-well.ts'
  expect((await box.run(`play ${flags}`, ['Ash', 1, 3, 1])).stdout).toMatch(/Splash!.*Money: 24/s)
  await meetInBrowser(await printed(box.start(`--port 0 ${flags}`), /http:\S+\//))

  await makeGame(box)
}, 900_000)
