import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import { mkdirSync, rmSync, statSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { finished, printed, Sandbox } from '../testing/sandbox.ts'

const WALK = ['Ash', 1, 3, 2, 1, 1, 3, 3, 2, 3, 1, 1, 2, 1, 4]

describe('play --save', () => {
  it('resumes exactly, also after quitting', async () => {
    const box = new Sandbox()
    await box.run('play --seed 4 --save whole.json', WALK)
    await box.run('play --seed 4 --save parts.json', [...WALK.slice(0, 3), 5])
    await box.run('play --seed 4 --save parts.json', WALK.slice(3, 5))
    await box.run('play --save parts.json', WALK.slice(5))
    expect(JSON.parse(box.read('parts.json'))).toEqual(JSON.parse(box.read('whole.json')))
    expect(box.list()).toEqual(['parts.json', 'whole.json'])
  })

  it('refuses flags that contradict the save, and takes those that agree', async () => {
    const box = new Sandbox({ 'a.txt': 's n f', 'b.txt': 's i f' })
    await box.run('play --seed 4 --area a.txt --save s.json', ['Ash', 1])
    const saved = box.read('s.json')
    const seed = await box.run('play --seed 5 --save s.json', [3])
    const area = await box.run('play --area b.txt --save s.json', [3])
    expect(seed).toMatchObject({ status: 2, stderr: expect.stringContaining('has the seed 4') })
    expect(area).toMatchObject({ status: 2, stderr: expect.stringContaining('other areas') })
    expect(box.read('s.json')).toBe(saved)
    const same = await box.run('play --campaign Classic --seed 4 --area a.txt --save s.json')
    expect(same).toMatchObject({ status: 0, stdout: expect.stringContaining('Ash HP') })
  })

  it('leaves alone a file that it cannot read', async () => {
    const box = new Sandbox()
    await box.run('play --save s.json', ['Ash', 1])
    const saved = box.read('s.json')
    const cases = [
      ['my shopping list', 'not a Tallgrass save'],
      [saved.slice(0, 200), 'cut off'],
      [saved.replace('Ash', 'Asp'), 'checksum'],
      [saved.replace(/"version":\d+/, '"version":99'), 'newer version'],
    ]
    for (const [text, cause] of cases) {
      box.write('s.json', text)
      const { status, stderr } = await box.run('play --save s.json', ['Ash', 1])
      expect([status, box.read('s.json')]).toEqual([1, text])
      expect(stderr).toMatch(new RegExp(`^s.json: .*${cause}.*\n$`))
    }
  })

  it('says before play that the file cannot be written', async () => {
    const run = await new Sandbox().run('play --save nowhere/s.json', ['Ash'])
    expect(run).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('nowhere') })
  })

  it('writes nothing on opening, so the game that is under way keeps its file', async () => {
    const box = new Sandbox()
    const first = box.start('play --seed 4 --save s.json')
    first.stdin.write('Ash\n1\n')
    await printed(first, /Ash HP/)
    const { ino, mtimeMs } = statSync(box.path('s.json'))
    await box.run('play --save s.json', ['nonsense', 5])
    expect(statSync(box.path('s.json'))).toMatchObject({ ino, mtimeMs })
    // As a backup program might: the same bytes, written again.
    box.write('s.json', box.read('s.json'))
    first.stdin.end('3\n')
    expect(await finished(first)).toMatchObject({ status: 0, stderr: '' })
    await box.run('play --seed 4 --save alone.json', ['Ash', 1, 3])
    expect(box.read('s.json')).toBe(box.read('alone.json'))
  })

  it('keeps both games of a conflict, and overwrites no file', async () => {
    const box = new Sandbox({ 's.conflict-1.json': 'taken' })
    const older = box.start('play --save s.json')
    await printed(older, /Name/)
    await box.run('play --save s.json', ['Newer', 1])
    const saved = box.read('s.json')
    older.stdin.end('Older\n1\n')
    const { status, stderr } = await finished(older)
    expect(stderr).toMatch(
      /has changed s.json. .* s.conflict-2.json.\n.*--save s.conflict-2.json\n$/,
    )
    expect([status, box.read('s.json'), box.read('s.conflict-1.json')]).toEqual([0, saved, 'taken'])
    expect((await box.run('play --save s.conflict-2.json')).stdout).toContain('Older HP')
  })

  /** A game whose folder has gone, and which has taken an answer since. */
  async function unsavedGame(box: Sandbox) {
    mkdirSync(box.path('saves'))
    const child = box.start('play --seed 4 --save saves/s.json')
    const ended = finished(child)
    await printed(child, /Name/)
    rmSync(box.path('saves'), { recursive: true })
    child.stdin.write('Ash\n1\n')
    await printed(child, /Ash HP/)
    return { child, ended }
  }

  const ENDINGS: Record<string, (child: ChildProcessWithoutNullStreams) => unknown> = {
    'the end of input': (child) => child.stdin.end(),
    Quit: (child) => child.stdin.write('5\n'),
    'Ctrl+C': (child) => child.kill('SIGINT'),
    'a request to stop': (child) => child.kill('SIGTERM'),
    'a closed terminal': (child) => child.kill('SIGHUP'),
    'a closed pipe': (child) => child.stdout.destroy().on('close', () => child.stdin.write('?\n')),
  }

  it.each(Object.keys(ENDINGS))('says that the game is unsaved at %s', async (ending) => {
    const { child, ended } = await unsavedGame(new Sandbox())
    ENDINGS[ending](child)
    const { status, stderr } = await ended
    expect(stderr).toMatch(/^Cannot write .* unsaved.\nThe end of this game was not saved.*\n$/)
    expect(status).not.toBe(0)
  })

  it.each(['Quit', 'Ctrl+C'])('tries the file once more at %s', async (ending) => {
    const box = new Sandbox()
    const { child, ended } = await unsavedGame(box)
    mkdirSync(box.path('saves'))
    ENDINGS[ending](child)
    expect((await ended).stderr).toContain('saved after all')
    expect((await box.run('play --save saves/s.json')).stdout).toContain('Ash HP')
  })

  it('keeps the last save that opens when a game outgrows the limit, and says so', async () => {
    const hoard = `import { defineEncounter } from 'tallgrass'
      export default defineEncounter({ id: 'hoard', letter: 'q', state: { pile: 'string' },
        system({ state, self, finish }) { state.pile[self] = 'x'.repeat(17 * 2 ** 20); finish() } })`
    const box = new Sandbox({ 'hoard.ts': hoard, 'lane.txt': 's q f' })
    const command = 'play --area lane.txt --plugin hoard.ts --save s.json'
    const { status, stderr } = await box.run(command, ['Ash', 1, 3])
    expect(stderr).toMatch(/was not saved.*limit of 16 MB.\n$/)
    expect(status).toBe(1)
    expect((await box.run(command)).stdout).toContain('Ash HP')
  })
})
