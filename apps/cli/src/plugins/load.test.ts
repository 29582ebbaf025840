import { describe, expect, it } from 'vitest'
import { encounterSource, Sandbox } from '../testing/sandbox.ts'

const SOUND = encounterSource('finish()')

describe('--plugin', () => {
  it('loads a list with its imports, against the running game, and a file only once', async () => {
    const box = new Sandbox({
      'a.txt': 's q f',
      'lib/text.ts': "export const TEXT: string = 'A toll!'",
      'lib/q.ts': `import { TEXT } from './text.ts'\n${encounterSource('say(TEXT); finish()')}`,
      'all.mjs': `import { definePlugin, giveMoney, trainerOf } from 'tallgrass'
        import quirk from './lib/q.ts'
        const tip = { id: 'tip', label: 'Tip', run: (world) => giveMoney(world, trainerOf(world), 7) }
        export default [quirk, definePlugin({ id: 'tips', actions: [tip] })]`,
    })
    const args = 'play --area a.txt --plugin all.mjs --plugin ./all.mjs'
    expect((await box.run(args, ['Ash', 1, 3, 6])).stdout).toMatch(/A toll!.*Money: 32/s)
  })

  it.each([
    ['a syntax error', encounterSource('finish(}'), /^q\.ts:6:12: /],
    ['an unknown import', "import { hael } from 'tallgrass'\nhael()", /^q\.ts:1:10: .*"heal"/],
    ['a missing module', "\nimport './gone.ts'", /^q\.ts:2:8: .*gone/],
    ['a throw on loading', "\n\nthrow new Error('Not today')", /^q\.ts:3:7: Not today/],
    ['a bad definition', SOUND.replace("'q'", "'qq'"), /^q\.ts:2:16: Plug-in "quirk": Its letter/],
    ['a taken letter', SOUND.replace("'q'", "'w'"), /"quirk": The letter "w" .* "wild"/],
    ['no default export', 'export const one = 1', /^q\.ts: its default export/],
  ])('names the place of %s', async (_what, source, message) => {
    const { status, stdout, stderr } = await new Sandbox({ 'q.ts': source }).run(
      'play --plugin q.ts',
    )
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
    expect(stderr).toMatch(message)
    expect(stderr.split('\n')).toHaveLength(2)
  })

  it('warns of a heard event that nothing emits', async () => {
    const source = `import { definePlugin, defineSystem, emit } from 'tallgrass/campaign'
      const run = (world) => emit(world, { type: 'rang' })
      const ears = defineSystem({ name: 'ears', phase: 'cleanup', hears: ['flagset', 'rang', 'won'], run })
      export default definePlugin({ id: 'ears', systems: [ears] })`
    const { stderr } = await new Sandbox({ 'q.ts': source }).run('play --plugin q.ts')
    expect(stderr).toMatch(/^q\.ts: a system hears "flagset".*Did you mean flagSet\?\n$/)
  })

  it('says how to open a save whose plug-ins have changed or gone', async () => {
    const typeWith = (more) => `import { defineEncounter, defineTerrain } from 'tallgrass/campaign'
      export default defineEncounter({
        id: 'pump', letter: 'q', uses: [defineTerrain({ id: 'mud' })], ${more},
        system({ self, state, finish }) { state.pulls[self]++; finish() },
      })`
    const box = new Sandbox({
      'a.txt': 's q f',
      'old.ts': typeWith("state: { pulls: 'u8' }"),
      'renamed.ts': typeWith("state: { tugs: 'u8' }"),
      'throws.ts': typeWith("version: 2, migrate() { throw new Error('Oops') }"),
    })
    await box.run('play --area a.txt --plugin old.ts --save s.json', ['Ash', 1, 3])
    const refusalWith = async (flags) => (await box.run(`play --save s.json${flags}`)).stderr
    expect(await refusalWith('')).toContain('the plug-ins "mud", "pump"')
    expect(await refusalWith(' --plugin renamed.ts')).toContain(
      'play --plugin renamed.ts --save s.json --salvage',
    )
    expect(await refusalWith(' --plugin throws.ts')).toMatch(/^throws\.ts:3:\d+: s\.json: .*Oops/)
  })

  it('names both files of a duplicate id', async () => {
    const run = await new Sandbox({ 'a.ts': SOUND, 'b.ts': SOUND }).run(
      'play --plugin a.ts --plugin b.ts',
    )
    expect(run.stderr).toMatch(/^a\.ts and b\.ts: Plug-in "quirk": .* another plug-in/)
  })

  it('warns of a sprite that does not exist', async () => {
    const box = new Sandbox({ 'q.ts': SOUND.replace('letter:', "sprite: 'sprng', letter:") })
    expect((await box.run('play --plugin q.ts')).stderr).toMatch(
      /no built-in sprite "sprng".* spring/,
    )
  })

  it('leaves a save as it was until there is an answer', async () => {
    const box = new Sandbox({ 'q.ts': SOUND })
    await box.run('play --save game.json', ['Ash', 1])
    expect((await box.run('play --save game.json --plugin q.ts')).stderr).toContain(
      'will need the plug-in quirk',
    )
    expect((await box.run('play --save game.json')).status).toBe(0)
  })

  it('refuses a URL', async () => {
    const run = await new Sandbox().run('play --plugin data:text/javascript,0')
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('not a URL') })
  })

  it('lets play go on after a system throws', async () => {
    const box = new Sandbox({ 'a.txt': 'sq\nnf', 'q.ts': encounterSource('say(answer.length)') })
    const { status, stdout, stderr } = await box.run('play --area a.txt --plugin q.ts', [
      'A',
      1,
      3,
      2,
    ])
    expect(stderr).toMatch(/^q\.ts:6:\d+: Plug-in "quirk": /)
    expect([status, stdout]).toEqual([0, expect.stringContaining('Map:\ns x\n* x\n')])
  })
})
