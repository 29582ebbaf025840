import { replayOf } from '@tallgrass/engine'
import { createGame, loadGame, skipOpening } from 'tallgrass'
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
      areas: ['a'],
    })
    expect(box.list()).toEqual(['a.txt', 'q.ts'])
  })

  it('explores a folder unless told otherwise, and says where what it missed is written', async () => {
    const box = new Sandbox({
      'g/game.ts': `import { defineCampaign } from 'tallgrass/campaign'
export default defineCampaign({ id: 'g', title: 'G', start: 'town', starters: ['Eevee'] })`,
      'g/maps/town.map': '@.gd\n[g] guard\nbadges: 1\n[d] door\nto: hall\n',
      'g/maps/hall.map': '@.d\n[d] door\nto: town\n',
    })
    const { status, stdout } = await box.run('autoplay --campaign g')
    expect(status).toBe(0)
    expect(stdout).toMatch(/^1 game, /)
    expect(stdout).toContain('Maps never entered:\n  g/maps/hall.map: hall')
    expect(stdout).toContain('Sites never met:\n  g/maps/town.map:4: the door at 3,0')
    expect(stdout).toContain('It never saw the credits.')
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

describe('autoplay with saves', () => {
  const replayIn = (box: Sandbox, file: string) => replayOf(loadGame(box.read(file)).saveData())

  it("writes the last game's save, and plays on from it", async () => {
    const box = new Sandbox()
    const first = await box.json('autoplay --campaign adventure --games 2 --steps 40 --save a.json')
    expect(first.areas[0]).toBe('fernhollow')
    const [text, { seed, commands }] = [box.read('a.json'), replayIn(box, 'a.json')]
    expect([seed, commands.length]).toEqual([2, 40])

    const next = await box.json('autoplay --from a.json --games 2 --steps 9 --seed 7 --save b.json')
    expect(next).toMatchObject({ games: 2, commands: 18, errors: 0 })
    const later = replayIn(box, 'b.json')
    expect([later.seed, later.commands.length]).toEqual([2, 49])
    expect(later.commands.slice(0, 40)).toEqual(commands)
    expect((await box.run('autoplay --from a.json --save ./a.json')).status).toBe(2)
    expect(box.read('a.json')).toBe(text)
  })

  it('names a plug-in whose state a save loses, and its file', async () => {
    const box = sandboxWith('globalThis.n = (globalThis.n ?? 0) + 1; say("Visit " + n); finish()')
    const { status, stderr } = await box.run(`autoplay ${FLAGS}`)
    expect(status).toBe(1)
    expect(stderr).toMatch(/Seed 1: q.ts: Plug-in "quirk": .*"Visit 2" in place of "Visit 1"/)
  })

  it('writes no save that would not open', async () => {
    const source = encounterSource('finish()').replace('id:', 'check() { throw Error("No") }, id:')
    const box = new Sandbox({ 'a.txt': 's q f', 'q.ts': source })
    const { status, stderr } = await box.run(`autoplay ${FLAGS} --save game.json`)
    expect([status, box.list().includes('game.json')]).toEqual([1, false])
    expect(stderr).toMatch(/Plug-in "quirk": A save made here would not open.*was not written/s)
  })

  it.each([
    ['--from none.json', 1, 'Cannot read none.json: there is no such file'],
    ['--from notes.txt', 1, 'notes.txt'],
    ['--from ended.json', 1, 'The game in ended.json has ended'],
    ['--from ended.json --campaign adventure', 2, 'is a game of the campaign classic'],
    ['--save notes.txt', 1, 'notes.txt'],
    ['--save no/game.json', 1, 'Cannot write no/game.json'],
  ])('refuses %s before it plays', async (flags, status, message) => {
    const game = skipOpening(createGame())
    game.send('quit')
    const box = new Sandbox({ 'notes.txt': 'Dear diary', 'ended.json': game.save() })
    const stderr = expect.stringContaining(message)
    expect(await box.run(`autoplay ${flags}`)).toEqual({ status, stdout: '', stderr })
    expect(box.read('notes.txt')).toBe('Dear diary')
  })
})
