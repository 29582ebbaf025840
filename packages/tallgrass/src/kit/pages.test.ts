import assert from 'node:assert/strict'
import { transformSync } from 'esbuild'
import { expect, test } from 'vitest'
import { playScene } from '../testing.ts'
import { Folder, labelsOnMap, walk, whereIs } from './fixtures/folder.ts'
import { filesIn } from './fixtures/pages.ts'

const folderOf = (page) => new Folder(Object.fromEntries(filesIn(page)))

test.each(['manifest', 'maps', 'sites', 'scenes', 'progress', 'code'])(
  'what %s.md shows is a game without a fault',
  async (page) => {
    expect(filesIn(page)).not.toEqual([])
    expect(await folderOf(page).check()).toEqual({ faults: [], notices: [] })
  },
)

test("the scene's rival spars and leaves", async () => {
  const scene = (await folderOf('scenes').play('keeper')).choose('Gladly').fight()
  expect([scene.count('Great Ball'), labelsOnMap(scene)]).toEqual([2, ['Keeper']])
})

test('the quest ends with the credits', async () => {
  const scene = await folderOf('progress').play('keeper')
  expect(scene.stage('lamp')).toBe('asked')
  walk(scene, 'south', 'east', 'east', 'east', 'north').meet('Keeper')
  expect(scene.events).toContainEqual(expect.objectContaining({ type: 'credits' }))
})

test('the nest gives its prize once, and mud needs boots', async () => {
  const folder = folderOf('code')
  const shod = await folder.play(undefined, { party: 'Machamp 50', items: { boots: 1 } })
  walk(walk(shod, 'east', 'east').fight(), 'east', 'south')
  expect([shod.count('Sitrus Berry'), ...shod.lines.slice(-2)]).toEqual([
    1,
    'Only leaves.',
    'Squelch.',
  ])
  const barefoot = walk(await folder.play(), 'east')
  expect([whereIs(barefoot), barefoot.choices.includes('south')]).toEqual(['town 2,1', false])
})

test('the test in testing.md passes', async () => {
  const [[, source]] = filesIn('testing')
  const { path } = folderOf('testing')
  const bodies = []
  const modules = {
    'node:assert/strict': assert,
    'node:test': { test: (_, body) => bodies.push(body) },
    'tallgrass/testing': { playScene: (_, ...rest) => playScene(path, ...rest) },
  }
  new Function('require', transformSync(source, { format: 'cjs' }).code)((name) => modules[name])
  expect(bodies).toHaveLength(1)
  await bodies[0]()
})
