// Adds a campaign to a copy of the checkout, touching only packages/campaigns, and plays it in both clients.
import { execFileSync } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative, resolve } from 'node:path'
import { button, click, dialogue } from './support/page.ts'
import { serveFrom } from './support/server.ts'
import { expect, test } from './support/test.ts'

const GAME = `
import { mainline } from 'tallgrass/battle'
import {
  beginJourney, type Campaign, defineEncounter, defineJourney, givePokemon, nextArea, sign, spawnSpecies, startScene,
} from 'tallgrass/campaign'

const landing = defineEncounter({
  id: 'landing',
  scene: true,
  system({ world, answer, ask, finish }) {
    if (!answer) return ask('The ferry has stopped at Tiny Isle.', { ashore: 'Go ashore' })
    givePokemon(world, spawnSpecies(world, 133, 5))
    nextArea(world)
    finish()
  },
})

export const tiny: Campaign = {
  id: 'tiny',
  name: 'Tiny',
  areas: [{
    id: 'isle', name: 'Tiny Isle', style: 'tiles', theme: 'meadow', width: 5, height: 3, start: { x: 1, y: 1 },
    objects: [{ type: 'sign', x: 2, y: 1, properties: { text: 'Population: one.' } }],
  }],
  plugins: [defineJourney({ rules: mainline }), landing, sign],
  start(world) {
    beginJourney(world, { money: 0, items: {} })
    startScene(world, landing)
  },
}
`

const MANIFEST = `{
  id: 'tiny', name: 'Tiny', about: 'One isle, one sign', mascot: 133, hasPokedex: true,
  load: async () => (await import('../tiny/game.ts')).tiny,
},`

const NOT_COPIED = ['node_modules', '.git', '.cache', 'dist', 'site', 'test-results']

function copyCheckout(): string {
  const copy = mkdtempSync(join(tmpdir(), 'tallgrass-new-campaign-'))
  const filter = (path: string): boolean => !NOT_COPIED.includes(relative('.', path))
  cpSync(resolve('.'), copy, { recursive: true, verbatimSymlinks: true, filter })
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'))
  return copy
}

function addCampaign(folder: string): void {
  const edit = (file: string, list: RegExp, entry: string, preface = ''): void => {
    const text = readFileSync(join(folder, file), 'utf8')
    expect(text).toMatch(list)
    writeFileSync(join(folder, file), preface + text.replace(list, `$&${entry}`))
  }
  mkdirSync(join(folder, 'tiny'))
  writeFileSync(join(folder, 'tiny/game.ts'), GAME)
  edit('src/manifests.ts', /const MANIFESTS: .* = \[/, MANIFEST)
  edit(
    'src/games.ts',
    /const CAMPAIGNS: .* = \[/,
    'tiny, ',
    "import { tiny } from '../tiny/game.ts'\n",
  )
}

test('a new campaign appears in the terminal and the browser, with no edit to either', async ({
  page,
}) => {
  const copy = copyCheckout()
  try {
    addCampaign(join(copy, 'packages/campaigns'))
    const command = join(copy, 'scripts/tallgrass.js')
    const played = execFileSync(process.execPath, [command, 'play', '--campaign', 'tiny'], {
      input: '1\n3\n',
      stdio: 'pipe',
    })
    expect(String(played)).toMatch(/Go ashore.*Eevee.*Population: one\./s)

    const server = await serveFrom(command)
    try {
      await page.goto(server.url)
      await expect(button(page, 'Tiny')).toContainText('One isle, one sign')
      await click(page, 'Tiny')
      await click(page, 'Go ashore')
      await expect(page.getByLabel('Surroundings')).toContainText('Tiny Isle')
      await expect(async () => {
        await page.keyboard.press('ArrowRight')
        await expect(dialogue(page)).toContainText('Population: one.', { timeout: 2000 })
      }).toPass()
    } finally {
      await server.stop()
    }
  } finally {
    rmSync(copy, { recursive: true })
  }
})
