import { expect, it, onTestFinished } from 'vitest'
import { Sandbox } from '../testing/sandbox.ts'
import { LiveFolder } from './live-folder.ts'

const PATIENCE = { timeout: 30_000 }

it('starts on errors, follows code from outside, and keeps the last version that played', async () => {
  const box = new Sandbox({
    'title.ts': "export const title = 'First'",
    'game/game.ts': `import { title } from '../title.ts'\nexport default { id: 'salt', title, start: 'town', starters: ['Eevee'] }`,
    'game/maps/town.map': 'name: Town\nwild: Pidgy 3\n@.a\n[a] dor',
  })
  const live = new LiveFolder(box.path('game'), [])
  onTestFinished(await live.watch())
  expect(live.state.folder).toBeUndefined()
  expect(live.state.errors.join()).toMatch(/town\.map:4.*door.*town\.map:2.*Pidgey/)

  box.write('game/maps/town.map', '@..')
  await expect.poll(() => live.state.folder?.title, PATIENCE).toBe('First')
  box.write('title.ts', "export const title = 'Second'")
  await expect.poll(() => live.state.folder?.title, PATIENCE).toBe('Second')
  box.write('game/maps/island.map', '@')
  await expect.poll(() => live.state.warnings.join(), PATIENCE).toContain('island.map')
  box.write('game/encounters/broken.ts', '\nexport default {{')
  await expect.poll(() => live.state.errors.join(), PATIENCE).toContain('broken.ts:2:')
  expect(live.files.has(live.state.folder.contents)).toBe(true)
})
