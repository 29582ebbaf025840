import { describe, expect, it } from 'vitest'
import { encounterSource, Sandbox } from '../testing/sandbox.ts'

const FLAGS = '--area a.txt --plugin q.ts --games 2 --steps 50'

function sandboxWith(body: string): Sandbox {
  return new Sandbox({ 'a.txt': 's q f', 'q.ts': encounterSource(body) })
}

describe('autoplay', () => {
  it('counts sound games, and writes nothing', async () => {
    const box = sandboxWith('finish()')
    expect(await box.json(`autoplay ${FLAGS}`)).toEqual({
      ...{ games: 2, won: 0, lost: 0, stuck: 0, errors: 0, commands: 100 },
      encounters: { quirk: expect.any(Number), finish: expect.any(Number) },
    })
    expect(box.list()).toEqual(['a.txt', 'q.ts'])
  })

  it('fails on a soft-lock, with a replay that leads into it', async () => {
    const box = sandboxWith("ask('Again?', { yes: 'Yes' })")
    const { status, stdout, stderr } = await box.run(`autoplay ${FLAGS} --json`)
    expect([status, JSON.parse(stdout).stuck]).toEqual([1, 2])
    const replayed = await box.run(/tallgrass (replay .*)/.exec(stderr)?.[1] ?? '')
    expect(replayed).toMatchObject({ status: 0, stdout: expect.stringContaining('Again?') })
  })

  it('fails on a throw, with its line and a replay that ends on it', async () => {
    const box = sandboxWith("throw new Error('Oops')")
    const { status, stdout, stderr } = await box.run(`autoplay ${FLAGS} --json`)
    expect([status, JSON.parse(stdout).errors]).toEqual([1, 2])
    expect(stderr).toContain('Seed 1: q.ts:6:11: Plug-in "quirk": Oops')
    const replayed = await box.run('replay autoplay-classic-1.replay.json --plugin q.ts')
    expect(replayed).toMatchObject({ status: 1, stderr: expect.stringContaining('Oops') })
  })
})
