import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { install } from './testing/installed-package.ts'
import { ROOT, Sandbox } from './testing/sandbox.ts'

const STORY = 'packages/campaigns/story'

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true }).map(String).sort()
}

it("the package holds Story, and a copy of Story's folder checks, plays and builds with it", async () => {
  const box = new Sandbox({ 'package.json': '{ "private": true, "type": "module" }' })
  await install(box)
  const shipped = box.path(`node_modules/tallgrass/${STORY}`)
  expect(filesIn(shipped)).toEqual(filesIn(join(ROOT, STORY)))
  cpSync(shipped, box.path('copy'), { recursive: true })

  const { maps, trainers, words } = await box.json('check --campaign story')
  expect(await box.json('check copy')).toMatchObject({ maps, trainers, words, faults: [] })

  // The built-in one is bundled and compiled apart, and must be the same game.
  const bot = 'autoplay --policy competent --until thimbleDrawn --campaign'
  expect((await box.run(`${bot} ./copy --save copy.json`)).stdout).toContain('0 stuck, 0 errors')
  await box.json(`${bot} story --save story.json`)
  expect(box.read('copy.json')).toBe(box.read('story.json'))
  expect((await box.run('play --campaign ./copy --save copy.json')).stdout).toContain('Thimble')

  await box.json('build --campaign ./copy --out copy-site')
  await box.json('build --campaign story --out story-site')
  await box.json('build --campaign classic --out classic-site')
  const [ofCopy, ofStory] = ['copy-site', 'story-site'].map((site) => {
    expect(box.read(`${site}/index.html`)).toContain('<title>Here Be Nothing</title>')
    return filesIn(box.path(`${site}/campaign/files`)).filter((name) => !name.endsWith('.js'))
  })
  expect(ofCopy).toEqual(ofStory)
  expect(ofStory.filter((name) => name.endsWith('.png')).length).toBeGreaterThan(30)
  expect(readdirSync(box.path('classic-site'))).not.toContain('campaign')
})
