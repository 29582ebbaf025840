import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { loadGame } from '@tallgrass/campaigns'
import { describe, expect, it } from 'vitest'
import { encounterSource, printed, ROOT, Sandbox } from '../testing/sandbox.ts'
import { SaveFile } from './save-file.ts'

const formatOne = (name: string): string =>
  readFileSync(join(ROOT, `packages/tallgrass/src/fixtures/saves/1-${name}.json`), 'utf8')

describe.each(['classic', 'adventure'])('a %s save of format 1', (name) => {
  const original = formatOne(name)

  it('is migrated by the first answer, and not by opening it', async () => {
    const box = new Sandbox({ 's.json': original })
    await box.run('play --save s.json')
    expect(await box.json('check s.json')).toMatchObject({ version: 1 })
    expect(box.read('s.json')).toBe(original)
    expect(await box.run('play --save s.json', [1])).toMatchObject({ status: 0, stderr: '' })
    const twin = loadGame(original)
    twin.send(twin.prompt().choices[0].id)
    expect([box.read('s.json'), box.list()]).toEqual([twin.save(), ['s.json']])
  })

  it('is kept until the new save has been read back from the disk', () => {
    const box = new Sandbox({ 's.json': original })
    const file = new SaveFile(box.path('s.json'))
    const game = loadGame(original)
    file.begin(game, (text) => loadGame(text))
    for (const attempt of [1, 2]) {
      expect(() => file.write(game.save().slice(0, -attempt))).toThrow(/kept as it was.*cut off/)
      expect([box.read('s.json'), box.list()]).toEqual([original, ['s.json']])
    }
    file.write(game.saveParts())
    expect(box.read('s.json')).toBe(game.save())
  })

  it('is whole, in one format or the other, after each of 12 kills around its migration', async () => {
    const box = new Sandbox()
    const { history } = loadGame(original).saveData()
    for (let kill = 0; kill < 12; kill++) {
      box.write('s.json', original)
      const child = box.start('play --save s.json')
      const closed = once(child, 'close')
      await printed(child, /1\. /)
      child.stdin.write('1\n'.repeat(50))
      await setTimeout(kill * kill)
      child.kill('SIGKILL')
      await closed
      const text = box.read('s.json')
      if (text !== original) expect(JSON.parse(text).version).toBe(2)
      expect(loadGame(text).saveData().history.startsWith(history)).toBe(true)
    }
    await box.run('play --save s.json')
    expect(box.list()).toEqual(['s.json'])
  }, 300_000)
})

describe('play --salvage', () => {
  async function saveWithPlugin(): Promise<Sandbox> {
    const box = new Sandbox({ 'quirk.ts': encounterSource('finish()'), 'lane.txt': 's q n f' })
    await box.run('play --area lane.txt --plugin quirk.ts --save old.json', ['Ash', 1])
    return box
  }

  it('opens a save without its plug-in, in a new file, and says what is dropped', async () => {
    const box = await saveWithPlugin()
    const old = box.read('old.json')
    const refused = await box.run('play --save old.json', [3])
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('--salvage') })
    const { status, stderr } = await box.run('play --save old.json --salvage new.json', [3])
    expect([status, box.read('old.json')]).toEqual([0, old])
    expect(stderr).toMatch(/"quirk" was dropped.*--save new.json\n$/s)
    expect(loadGame(box.read('new.json')).view().trainer).toMatchObject({ name: 'Ash', x: 1 })
  })

  it('writes over no file, and needs a save', async () => {
    const box = await saveWithPlugin()
    const old = box.read('old.json')
    const statuses = {
      '--save old.json --salvage old.json': 2,
      '--save old.json --salvage lane.txt': 2,
      '--salvage new.json': 2,
      '--save none.json --salvage new.json': 1,
    }
    for (const [flags, status] of Object.entries(statuses)) {
      expect(await box.run(`play ${flags}`, [3])).toMatchObject({ status, stdout: '' })
    }
    expect([box.read('old.json'), box.list()]).toEqual([old, ['lane.txt', 'old.json', 'quirk.ts']])
  })
})
